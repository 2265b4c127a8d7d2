package org.textcoherence.explain.html;

import com.google.common.math.IntMath;
import java.io.IOException;
import java.math.RoundingMode;
import java.util.List;
import org.textcoherence.api.Column;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.Role;

/**
 * The grid, with entities down the side so that their names can be read. Its size is bounded: in a
 * long text a cell stands for a stretch of sentences, and rare entities are only counted.
 */
final class GridView {
  private static final int MAX_CELLS_PER_ROW = 40;
  private static final int MAX_MAIN_ROWS = 14;
  private static final int MAX_FOLDED_ROWS = 100;
  private static final int STRETCHES_PER_LABEL = 4;

  private final ArticleView article;
  private final HtmlWriter html;
  private final ShownEntities shown;
  private final EntityGrid grid;
  private final int perCell;
  private final int cells;

  GridView(ArticleView article) {
    this.article = article;
    this.html = article.html();
    this.shown = article.entities();
    this.grid = article.explanation().analysis().grid();
    this.perCell = IntMath.divide(grid.sentenceCount(), MAX_CELLS_PER_ROW, RoundingMode.CEILING);
    this.cells = IntMath.divide(grid.sentenceCount(), perCell, RoundingMode.CEILING);
  }

  void write() throws IOException {
    List<Integer> entities = shown.byFrequency();
    int recurring = (int) entities.stream().filter(shown::recurs).count();
    int main = Math.min(MAX_MAIN_ROWS, recurring > 0 ? recurring : entities.size());
    writeTable(entities.subList(0, main));
    html.element(
        "p",
        perCell == 1
            ? "One column per sentence. S is the subject, O the object and X any other role."
            : "One column per " + perCell + " sentences. More mentions make a stronger colour.",
        "class",
        "note");
    int folded = Math.min(MAX_FOLDED_ROWS, entities.size() - main);
    if (folded > 0) {
      String summary = HtmlWriter.format("%,d more", folded);
      if (main + folded < entities.size()) {
        summary += HtmlWriter.format(" of the %,d entities", entities.size());
      } else {
        summary += folded == 1 ? " entity" : " entities";
      }
      html.open("details").element("summary", summary);
      writeTable(entities.subList(main, main + folded));
      html.close();
    }
  }

  private void writeTable(List<Integer> entities) throws IOException {
    html.open("div", "class", "scroll", "tabindex", "0");
    html.open("table", "class", perCell == 1 ? "" : "stretches");
    html.open("thead").open("tr").element("td", "");
    int step = perCell == 1 ? 1 : STRETCHES_PER_LABEL;
    for (int cell = 0; cell < cells; cell += step) {
      int sentence = cell * perCell;
      int span = Math.min(step, cells - cell);
      html.open("th", "scope", "col", "colspan", span == 1 ? "" : Integer.toString(span));
      if (span == step) {
        html.element("a", Integer.toString(sentence + 1), "href", article.linkTo(sentence));
      }
      html.close();
    }
    html.close().close().open("tbody");
    for (int entity : entities.stream().sorted().toList()) {
      Column column = grid.columns().get(entity);
      html.open("tr", "class", shown.colourOf(entity));
      html.element("th", shown.nameOf(entity), "scope", "row");
      if (perCell == 1) {
        writeRoles(column);
      } else {
        writeDensities(column);
      }
      html.close();
    }
    html.close().close().close();
  }

  private void writeRoles(Column column) throws IOException {
    for (int sentence = 0; sentence < cells; sentence++) {
      Role role = column.roleIn(sentence);
      String symbol = role == Role.ABSENT ? "" : String.valueOf(role.symbol());
      html.element("td", symbol, "class", symbol);
    }
  }

  private void writeDensities(Column column) throws IOException {
    int[] counts = new int[cells];
    int most = 0;
    for (int n = 0; n < column.frequency(); n++) {
      most = Math.max(most, ++counts[column.nthSentence(n) / perCell]);
    }
    for (int count : counts) {
      if (count == 0) {
        html.element("td", "");
      } else {
        String share = HtmlWriter.format("--share:%.2f", (double) count / most);
        html.element(
            "td", "", "style", share, "title", "in " + HtmlWriter.count(count, "sentence"));
      }
    }
  }
}
