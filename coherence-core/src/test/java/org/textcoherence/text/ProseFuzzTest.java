package org.textcoherence.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.textcoherence.api.Sentence;
import org.textcoherence.testkit.fuzz.Fuzzer;

class ProseFuzzTest {
  private static final String TYPESET =
      "\u001B[1mThe oﬃce led-\n\n12\n\n\fger 🔥 fills.[2][3] It\u00ADs $$x^2$$ so.4 We\n\nleft\n\n== A ==\n<think>So.</think> <tool_call>{}";

  @Test
  void plainText() {
    Fuzzer.ofText(MarkdownTest.ANSWER, TYPESET).run(text -> check(text, PlainText.read(text)));
  }

  @Test
  void markdown() {
    Fuzzer.ofText(
            MarkdownTest.ANSWER,
            TYPESET,
            "!!! a\n\n\tB. {% c %}\n\n<D e={1}>\n    F.\n</D>\n> <p>G.\n> <b>H.</p>\n```{tip}\nI.\n```",
            "> a `b\n> c` &amp; \\* <http://x.y> [r]\t~~z~~\n\n[r]: u")
        .run(text -> check(text, Markdown.read(text)));
  }

  @Test
  void html() {
    Fuzzer.ofText(HtmlTextTest.PAGE, "<table>a<b>b<tr>c<p>d</b>e</table><![CDATA[f]]>&copy g")
        .run(text -> check(text, HtmlText.read(text)));
  }

  private static void check(String source, CleanProse prose) {
    int end = 0;
    for (Block block : prose.blocks()) {
      assertThat(block.start()).isBetween(end, block.end());
      end = block.end();
    }
    assertThat(end).isLessThanOrEqualTo(source.length());
    end = 0;
    for (Sentence sentence : prose.parse(Words::parse).sentences()) {
      assertThat(source.startsWith(sentence.text(), sentence.start())).isTrue();
      assertThat(sentence.start()).isGreaterThanOrEqualTo(end);
      assertThat(prose.blocks())
          .filteredOn(b -> b.kind() == Block.Kind.PARAGRAPH || b.kind() == Block.Kind.LIST_ITEM)
          .anyMatch(block -> block.start() <= sentence.start() && sentence.end() <= block.end());
      end = sentence.end();
    }
  }
}
