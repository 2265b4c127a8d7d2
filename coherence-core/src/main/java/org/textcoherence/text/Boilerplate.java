package org.textcoherence.text;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.QueryParser;
import org.jspecify.annotations.Nullable;

/** What stands around the article of a web page, known by its tag, role, class or id. */
enum Boilerplate {
  NAVIGATION_OR_NOTICE(
      0,
      """
      nav, footer, menu, dialog, [aria-modal=true],
      [role~=^(navigation|contentinfo|search|menu|(alert)?dialog|doc-(footnote|endnotes|toc))$]""",
      "cookies?-?(banner|bar|box|consent|dialog|law|message|notice|popup|warning)|onetrust"
          + "|cybot\\w*|breadcrumbs?|navbox|footnotes"),
  COMMENTS(
      0.02,
      "[itemprop=comment], [itemtype$=Comment]",
      "comments?(list)?|disqus|replies|respond|responses|cookies?|consent|gdpr"),
  ASIDE(
      0.1,
      """
      aside, header, [hidden], [aria-hidden=true], [style~=display:\\s*none],
      [role~=^(banner|complementary)$]""",
      "nav|navbar|navigation|menu|footer|masthead|sidebar|related|recommended|share|sharing|social"
          + "|promo|newsletter|subscribe|ads?|advert\\w*|sponsored|popup|modal|pagination|byline"
          + "|caption|tags|toc|references");

  private static final Pattern WORD_BREAK = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|_");

  /** A class such as "has-comments" or "tag-cookies" describes the article. */
  private static final Pattern DESCRIPTION =
      Pattern.compile("(?<!\\S)(?:has|with|no|is|tag|category)-\\S*");

  private static final Evaluator NAMED =
      QueryParser.parse("div, section, article, form, ul, ol, dl, li, p, table, td");

  private final double weight;

  @SuppressWarnings("ImmutableEnumChecker") // A parsed selector is thread-safe.
  private final Evaluator marks;

  private final Pattern names;

  Boilerplate(double weight, String marks, String names) {
    this.weight = weight;
    this.marks = QueryParser.parse(marks);
    this.names = Pattern.compile("\\b(?:" + names + ")\\b");
  }

  static Optional<Boilerplate> of(Element element) {
    String name = element.is(NAMED) ? nameOf(element) : "";
    return Stream.of(values())
        .filter(kind -> element.is(kind.marks) || kind.names.matcher(name).find())
        .findFirst();
  }

  /**
   * Returns how much its prose counts in the search for the article, where other prose counts 1.
   */
  double weight() {
    return weight;
  }

  private static String nameOf(Element element) {
    // A manual may have a section on comments or cookies, whose id is its title.
    boolean section =
        isTitled(element)
            && (isTitled(element.parent())
                || isTitled(element.previousElementSibling())
                || isTitled(element.nextElementSibling()));
    String name = element.className() + " " + (section ? "" : element.id());
    String words = WORD_BREAK.matcher(name).replaceAll("-").toLowerCase(Locale.ROOT);
    return DESCRIPTION.matcher(words).replaceAll("");
  }

  private static boolean isTitled(@Nullable Element element) {
    return element != null
        && !element.id().isEmpty()
        && element.children().stream()
            .limit(2)
            .anyMatch(
                child ->
                    HtmlText.levelOf(child) > 0
                        && letters(child.text()).equalsIgnoreCase(letters(element.id())));
  }

  private static String letters(String text) {
    return text.replaceAll("\\P{L}", "");
  }
}
