package org.textcoherence.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.textcoherence.io.Reading.DEFAULTS;
import static org.textcoherence.io.Reading.gzip;
import static org.textcoherence.io.Reading.read;

import com.github.luben.zstd.Zstd;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecodingTest {
  private static final String TEXT = "Zoë’s “CAFÉ” opens at nine.\r\nIt closes – at five.";

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false",
    "UTF-8, true",
    "UTF-16LE, false",
    "UTF-16LE, true",
    "UTF-16BE, false",
    "UTF-16BE, true",
    "UTF-32LE, true",
    "UTF-32BE, true",
    "windows-1252, false"
  })
  void everyEncodingGivesTheSameText(String encoding, boolean marked) throws IOException {
    byte[] bytes = ((marked ? "\uFEFF" : "") + TEXT).getBytes(encoding);
    assertThat(read(bytes, DEFAULTS)).containsExactly("stdin=" + TEXT);
    assertThat(read(gzip(bytes), DEFAULTS)).containsExactly("stdin=" + TEXT);
  }

  @Test
  void aWindowsAccentMayComeLate() throws IOException {
    String text = "plain ".repeat(12_000) + "café";
    assertThat(read(text.getBytes("windows-1252"), DEFAULTS)).containsExactly("stdin=" + text);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void aCharacterSurvivesTheEdgeOfABuffer(int shift) {
    String text = "a".repeat(shift) + "🎉".repeat(20_000);
    assertThat(read(text, DEFAULTS)).containsExactly("stdin=" + text);
  }

  @Test
  void anEncodingCanBeNamed() {
    Charset latin9 = Charset.forName("ISO-8859-15");
    assertThat(read("5 €".getBytes(latin9), input -> input.withEncoding(latin9)))
        .containsExactly("stdin=5 €");
  }

  @ParameterizedTest
  @CsvSource({
    "%PDF-1.7, a PDF file",
    "PK\u0003\u0004.........................., an Office file",
    "\u00D0\u00CF\u0011\u00E0\u00A1\u00B1\u001A\u00E1., Office file",
    "{\\rtf1 Hello, an RTF document",
    "'\u0089PNG\r\n\u001A\n.', an image",
    "PAR1\u0015\u0004., a Parquet file",
    "BZh91AY&SY\u0001., an archive",
    "a\u0001\u0002\u0003\u0004b, a binary file",
    "<?xml version='1.0'?><a>Hello, XML"
  })
  void aFileThatIsNotTextIsNamed(String start, String kind) throws IOException {
    byte[] bytes = start.getBytes(ISO_8859_1);
    assertThat(read(bytes, DEFAULTS).get(0)).startsWith("stdin!").contains(kind);
    assertThat(read(gzip(bytes), DEFAULTS).get(0)).contains(kind);
  }

  @ParameterizedTest
  @CsvSource({
    "a.docx, PK\u0003\u0004.........................., a Word document",
    "a.xlsx, PK\u0003\u0004.........................., save it as CSV",
    "a.warc.wet.gz, WARC/1.0, a record of JSONL",
    "stdin, WARC/1.1, a WARC or WET crawl",
    "a.adoc, == Kilns, AsciiDoc",
    "a.rst, Kilns, reStructuredText",
    "a.tex, Kilns, pandoc",
    "a.SRT, 1, a subtitle file",
    "a.eml.gz, From: me, save the message's body"
  })
  void itsNameMayTellWhatAFileIs(String name, String start, String words) {
    Input input = Input.of(new ByteArrayInputStream(start.getBytes(ISO_8859_1)), name);
    assertThat(Reading.entries(input).get(0).problem().orElseThrow()).contains(words);
  }

  @Test
  void zstdIsReadFrameAfterFrameAndItsDamageIsNamed() throws IOException {
    byte[] frame = Zstd.compress("{\"id\":1,\"text\":\"A.\"}\n".getBytes(UTF_8));
    byte[] two = Bytes.concat(frame, frame);
    assertThat(read(two, DEFAULTS)).containsExactly("1=A.", "1=A.");
    assertThat(read(Arrays.copyOf(two, frame.length + 7), DEFAULTS))
        .containsExactly(
            "1=A.",
            "stdin!stdin: the zstd data is truncated; copy or download it again" + Entries.REST);
  }

  @Test
  void zstdMayOpenWithAFrameToSkip() {
    byte[] skipped = HexFormat.of().parseHex("502a4d180400000048010000");
    assertThat(read(Bytes.concat(skipped, Zstd.compress("A.".getBytes(UTF_8))), DEFAULTS))
        .containsExactly("stdin=A.");
  }

  @ParameterizedTest
  @CsvSource({
    "1f, truncated",
    "1f8b0808e6, truncated",
    "1f0008000000, damaged",
    "00007b7d, damaged"
  })
  void aBadLaterGzipMemberIsAnError(String member, String fault) throws IOException {
    byte[] first = gzip("{\"id\":1,\"text\":\"A.\"}\n".getBytes(UTF_8));
    List<String> read = read(Bytes.concat(first, first, HexFormat.of().parseHex(member)), DEFAULTS);
    assertThat(read).hasSize(3).startsWith("1=A.", "1=A.");
    assertThat(read.get(2)).contains(fault, "The rest of the file was not read");
    assertThat(read(Bytes.concat(first, gzip(new byte[0]), new byte[20_000]), DEFAULTS))
        .containsExactly("1=A.");
  }

  @ParameterizedTest
  @CsvSource({
    "iso-8859-2, ISO-8859-2, Łódź",
    "iso-8859-2, UTF-8, Łódź",
    "Shift_JIS, Shift_JIS, 東京",
    "iso-8859-1, windows-1252, It’s",
    "utf-8, windows-1252, It’s",
    "no-such-one, UTF-8, Łódź"
  })
  void aPageIsReadInTheCharsetThatItDeclares(String declared, String saved, String word)
      throws IOException {
    String page = "<html><meta charset='" + declared + "'><p>" + word + " is far.";
    assertThat(read(page.getBytes(saved), DEFAULTS)).containsExactly("stdin=" + page);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252", "UTF-16LE"})
  void aRecordWithOneAccentIsReadRightly(String encoding) throws IOException {
    assertThat(read("id,text\na,Hi.\nb,It’s the end.\nc,Café".getBytes(encoding), DEFAULTS))
        .containsExactly("a=Hi.", "b=It’s the end.", "c=Café");
  }

  @Test
  void joinedGzipFilesAreReadToTheEnd() throws IOException {
    InputStream joined =
        new SequenceInputStream(
            new ByteArrayInputStream(gzip("One. ".getBytes(UTF_8))),
            new ByteArrayInputStream(gzip("Two.".getBytes(UTF_8))));
    assertThat(Reading.describe(Reading.entries(joined, DEFAULTS)))
        .containsExactly("stdin=One. Two.");
  }

  @Test
  void truncatedGzipKeepsWholeRecordsAndNoPartOfAText() throws IOException {
    byte[] records =
        gzip("{\"id\":1,\"text\":\"A.\"}\n{\"id\":2,\"text\":\"B.\"}\n".getBytes(UTF_8));
    assertThat(read(Arrays.copyOf(records, records.length - 4), DEFAULTS))
        .containsExactly(
            "1=A.",
            "2=B.",
            "stdin!stdin: the gzip data is truncated; copy or download it again" + Entries.REST);
    byte[] text = gzip(TEXT.getBytes(UTF_8));
    assertThat(read(Arrays.copyOf(text, text.length - 12), DEFAULTS))
        .singleElement()
        .asString()
        .contains("truncated");
  }

  @ParameterizedTest
  @CsvSource({
    "TXT, '', 'word ', --max-characters",
    "GRID, a, ' S', --max-record",
    "JSONL, '{\"text\":\"', a, --max-record",
    "JSONL, '[{\"sentences\":[', '\"a\",', --max-record",
    "JSONL, '{\"a\":', '[', --max-record",
    "CSV, 'text\n\"', 'a ', --max-record",
    "CSV, 'id,text\na,\"', 'a\n', --max-record",
    "JSONL, '', '\n', --max-record",
    "CONLLU, '# text = ', a, raise"
  })
  void endlessInputIsRefused(InputFormat format, String start, String piece, String mend) {
    assertThat(Reading.describe(Reading.entries(Reading.endless(start, piece), Reading.as(format))))
        .isNotEmpty()
        .allMatch(entry -> entry.contains("!") && entry.contains(mend));
  }

  @ParameterizedTest
  @CsvSource({
    "'{\"id\":\"a\",\"text\":\"Hi.\"}', a=Hi.",
    "'ID;Text\na;Hi.', a=Hi.",
    "'CAT S -\nDOG - O', 'stdin=S- CAT\n-O DOG'",
    "'# sent_id = 1\n1\tHi\thi\tINTJ\t_\t_\t0\troot\t_\t_\n', stdin=A parsed document",
    "'{Braces} open this, text too.', 'stdin={Braces} open this, text too.'"
  })
  void theContentTellsTheFormat(String content, String expected) {
    assertThat(read(content, DEFAULTS)).containsExactly(expected);
  }
}
