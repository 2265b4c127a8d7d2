package org.textcoherence.lsa;

import com.google.common.collect.MapMaker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/** Lets the extractors that name one file share one copy, for as long as any of them lives. */
final class SharedSpaces {
  private static final ConcurrentMap<Version, LsaSpace> IN_USE =
      new MapMaker().weakValues().makeMap();

  private SharedSpaces() {}

  static LsaSpace load(Path file) throws IOException {
    BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
    Version version =
        new Version(file.toAbsolutePath(), now.fileKey(), now.size(), now.lastModifiedTime());
    return IN_USE.computeIfAbsent(version, unused -> LsaSpace.load(file));
  }

  private record Version(Path file, @Nullable Object key, long size, FileTime modified) {}
}
