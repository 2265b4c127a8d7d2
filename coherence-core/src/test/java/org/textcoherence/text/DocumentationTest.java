package org.textcoherence.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.Sentence;

class DocumentationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "!!! tip\n\n    The **gate** shuts.\n\n        code. here.",
        "???+ note \"Why so?\"\n    The gate shuts.",
        "=== \"Linux\"\n\n    !!! note\n\n        - The gate shuts.",
        "- !!! note\n\n      The gate shuts.",
        ":::caution[Take care]\nThe gate shuts.\n:::",
        "::: lock.Gate\n    options: none.\n\nThe gate shuts.",
        "/// note | Gates\nThe gate shuts.\n///",
        "```{note}\nThe gate shuts.\n```",
        "> [!tip] On gates\n> The gate shuts.",
        "{% hint style=\"info\" %}\nThe gate shuts.\n{% endhint %}",
        "{% highlight c %}\nshut. open.\n\nx.y();\n{% endhighlight %}\nThe gate {% if a %}shuts{% endif %}.",
        "{{< note >}}\nThe [gate]({{< ref \"gate.md\" >}}) shuts.\n{{< /note >}}",
        "{{ page.intro }}\n\nThe gate shuts.\n{: .note }",
        "## Gates {#gates}\n:label:`gates`\n\nThe :term:`gate` shuts :cite:`Roe.2001`.",
        "import {\n  Tab,\n} from '@theme/Tabs';\nimport './a.css'\n\nThe gate shuts. {/* Is it so? */}",
        "export const A = () => {\n  a();\n\n  return b;\n};\n\nThe gate shuts.",
        "<Tabs>\n  <Tab title=\"a > b\">\n    The *gate* shuts.\n\n    ```\n    x. y.\n    ```\n  </Tab>\n</Tabs>",
        "<Card\n  icon={<Gate size={2} />}\n  style={{ top: 0 }}\n>\n    The gate shuts.\n</Card>",
        "<Note level={1}>The gate shuts.</Note>",
        "<details>\n<summary>More on gates.</summary>\nThe `gate` shuts.\n</details>",
        "<details>\n\n    a log. of lines.\n\n</details>\nThe gate shuts.",
        "<div class=\"note\"><h3>Gates</h3><p>The <b>gate</b> shuts.</p></div>",
        "> <p>The gate\n> shuts.</p>",
        "<p align=\"center\">\n  <a href=\"a\">Docs</a> | <a href=\"b\">Blog</a>\n</p>\n\nThe gate shuts.",
        "<table>\n\n<tr><td>A cell.</td></tr>\n\n</table>\n\n<!-- Not so. -->\n\nThe gate shuts."
      })
  void onlyTheProseOfAManualIsJudged(String part) {
    for (String lineEnd : List.of("\n", "\r\n")) {
      String page = ("A boat enters.\n\n" + part + "\n\nWater rises.").replace("\n", lineEnd);
      assertThat(sentences(Markdown.read(page)))
          .containsExactly("A boat enters.", "The gate shuts.", "Water rises.");
    }
  }

  @Test
  void tagsInCodeAndWordsLikeThemStay() {
    assertThat(sentences(Markdown.read("Write `{% raw %}` first. We\nimport tea from India.")))
        .containsExactly("Write {% raw %} first.", "We import tea from India.");
  }

  @Test
  void plainTextLosesItsMarkersToo() {
    assertThat(sentences(PlainText.read(":::note\nA boat enters.\n:::\n{% end %}\nIt rises.")))
        .containsExactly("A boat enters.", "It rises.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".【4:0†a very long name of a file that somebody once uploaded.pdf】",
        " 【1】【2†L3-L9】.",
        ".\uE200cite\uE202turn0search1\uE202turn0news2\uE201",
        ".\uE202turn0file0",
        ". citeturn0search1turn0search4",
        ". :contentReference[oaicite:0]{index=0}",
        " [cite: 1, 2].",
        "[^1^][2].",
        " [doc1][doc2].",
        " [1][3].",
        ".[[1]](https://example.org/a)",
        ". ([example.org](https://example.org/a?b=c))"
      })
  void anAssistantsCitationsAreNoWords(String end) {
    String answer = "A boat enters" + end + " Water rises" + end;
    for (CleanProse prose : List.of(PlainText.read(answer), Markdown.read(answer))) {
      assertThat(sentences(prose)).containsExactly("A boat enters.", "Water rises.");
    }
  }

  @Test
  void aLetterKeepsOnlySoManyMarks() {
    String text = "The x" + "\u0301\u0316".repeat(25_000) + " ends.";
    assertThat(Text.of(text).blocks().get(0).text()).hasSize("The x ends.".length() + 30);
  }

  private static List<String> sentences(CleanProse prose) {
    return prose.parse(Words::parse).sentences().stream()
        .map(Sentence::plainText)
        .map(text -> text.replaceAll("\\s+", " "))
        .toList();
  }
}
