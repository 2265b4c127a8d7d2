package org.textcoherence.io;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Finds the files of known formats in a folder and below it, leaving out hidden and excluded ones.
 */
final class Folder extends SimpleFileVisitor<Path> {
  private static final int MAX_NAMED = 5;

  private final Path root;
  private final Exclusions excluded;
  private final List<Source> sources = new ArrayList<>();
  private final List<String> skipped = new ArrayList<>();

  private Folder(Path root, Exclusions excluded) {
    this.excluded = excluded;
    this.root = root;
  }

  /** Returns the files sorted by name, and warns of those that are left out for their type. */
  static List<Source> sources(Path root, Exclusions excluded, Consumer<String> warn) {
    Folder folder = new Folder(root, excluded);
    try {
      Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, folder);
    } catch (IOException e) {
      folder.visitFileFailed(root, e);
    }
    int count = folder.skipped.size();
    if (count > 0) {
      List<String> named = folder.skipped.stream().sorted().limit(MAX_NAMED).toList();
      String more = count > MAX_NAMED ? " and " + (count - MAX_NAMED) + " more" : "";
      warn.accept("skipped files of other types: " + String.join(", ", named) + more);
    }
    if (folder.sources.isEmpty()) {
      String types = ".txt, .md, .html, .jsonl, .conllu, .grid, .csv or .tsv";
      return List.of(Source.failed(root.toString(), "the folder holds no " + types + " file"));
    }
    folder.sources.sort(Comparator.comparing(Source::name));
    return folder.sources;
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    return isLeftOut(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    if (isLeftOut(file)) {
      return FileVisitResult.CONTINUE;
    }
    if (InputFormat.ofName(file.toString()).isPresent() && !attributes.isOther()) {
      sources.add(Source.of(file));
    } else {
      skipped.add(file.toString());
    }
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path file, IOException e) {
    if (!(e instanceof FileSystemLoopException) && !isLeftOut(file)) {
      sources.add(Source.failed(file.toString(), "cannot open it; check its permissions"));
    }
    return FileVisitResult.CONTINUE;
  }

  /** Dot files, Office's lock files and what macOS adds to archives are nobody's documents. */
  private boolean isLeftOut(Path path) {
    String name = String.valueOf(path.getFileName());
    return !path.equals(root)
        && (name.startsWith(".")
            || name.startsWith("~$")
            || name.equals("__MACOSX")
            || excluded.cover(path, root));
  }
}
