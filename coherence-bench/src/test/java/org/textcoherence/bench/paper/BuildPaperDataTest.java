package org.textcoherence.bench.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.bench.data.DataFolder;

class BuildPaperDataTest {
  private static final String TREE = "(S1 (S (NP (NNS Talks))\n (VP (VBD ended)) (. .)))\n";

  @TempDir Path checkout;
  @TempDir Path data;

  @Test
  void permutationsAreRecoveredFromTextAndFromTrees() throws IOException {
    put(
        "a/train/ntsb1.txt.perm-1",
        "ntsb1.txt-0 It fell.\nntsb1.txt-1 It fell (twice).\n\nNobody was hurt.\n");
    put("a/train/ntsb1.txt.perm-1.parsed", TREE);
    put("a/train/ntsb1.txt.perm-2", "It fell (twice). Nobody was hurt.\nIt fell.\n");
    put("a/train/ntsb1.txt.perm-3", "It fell.\nThis is another text.\n");
    put(
        "b/training/ntsb1.txt.perm-10.parsed",
        """
        (S1 (S (NN Nobody) (VBD was) (VBN hurt) (. .) (PRP It) (VBD fell) (. .)))
        (S1 (S (PRP It) (VBD fell) (-LRB- -LRB-) (RB twice) (-RRB- -RRB-) (. .)))
        """);

    assertThat(build())
        .contains("ordering/accidents-train.jsonl: 2 pairs; the manual's figures used 2000");
    assertThat(data.resolve("ordering/accidents-train.jsonl"))
        .hasContent(
            """
            {"id":"ntsb1.txt","sentences":["It fell.","It fell (twice).","Nobody was hurt."],\
            "permutations":[[1,2,0],[2,0,1]]}
            """);
    assertThat(new DataFolder(data).ordering("accidents-train")).hasSize(1);
  }

  @Test
  void emptyGridsAreDropped() throws IOException {
    put("data1-test/apws1.perm-1.grid", "QUAKE S O\nTOWN - X\n");
    put("data1-test/apws1.perm-2.grid", "QUAKE O S\nTOWN X -\n");
    put("data1-test/apws1.perm-3.grid", "\n");
    put("data1-test/apws2.perm-1.grid", "");
    put("data1-test/apws2.perm-2.grid", "QUAKE O S\n");

    assertThat(build())
        .anyMatch(line -> line.startsWith("ordering/earthquakes-test.grids.jsonl.gz: 1 pairs"));
    assertThat(new DataFolder(data).grids("earthquakes-test").examples()).hasSize(1);
    assertThat(data.resolve("ordering/earthquakes-train.grids.jsonl.gz")).doesNotExist();
  }

  @Test
  void summariesComeFromTreesAndPairsFromLists() throws IOException {
    put("duc/D30001.M.100.T.A.parsed", TREE + TREE);
    put("duc/D30001.M.100.T.13.parsed", TREE);
    put("duc/D30001.M.100.T.13.grid", "TALKS S\n");
    put("duc/pairs.test", "x/D30001.M.100.T.A.grid x/D30001.M.100.T.13.grid\nD30001.A D30009.B\n");

    build();

    assertThat(data.resolve("rated/duc2003.jsonl"))
        .hasContent(
            """
            {"id":"D30001.13","group":"D30001","sentences":["Talks ended ."]}
            {"id":"D30001.A","group":"D30001","sentences":["Talks ended .","Talks ended ."]}
            """);
    assertThat(data.resolve("rated/duc2003-pairs-test.tsv"))
        .hasContent("better\tworse\nD30001.A\tD30001.13\n");
  }

  @Test
  void aFileThatExistsIsKept() throws IOException {
    put("D30001.A", TREE);
    Path mine = Files.createDirectory(data.resolve("rated")).resolve("duc2003.jsonl");
    Files.writeString(mine, "mine");

    assertThat(build()).anyMatch(line -> line.startsWith("rated/duc2003.jsonl: exists"));
    assertThat(mine).hasContent("mine");
  }

  @Test
  void aCheckoutWithoutTheFilesSaysWhatToDo() throws IOException {
    put("README", "Nothing here");

    assertThatThrownBy(this::build)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll(checkout.toString(), "Unpack", "docs/paper.md");
  }

  private List<String> build() throws IOException {
    return BuildPaperData.build(data, List.of(checkout));
  }

  private void put(String name, String content) throws IOException {
    Path file = checkout.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, content);
  }
}
