package org.textcoherence.neural.internal.hub;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.spi.ProgressListener;

/**
 * Finds a model's files in the hub's cache, and downloads those that are not there. A file appears
 * in the cache whole and checked, or not at all.
 */
public final class Fetcher {
  private static final Logger LOG = LoggerFactory.getLogger(Fetcher.class);

  private final Hub hub;
  private final Repository repository;
  private final List<String> needed;
  private final ProgressListener progress;
  private final Path home;

  /** Takes the names of all the files that will be needed, so that an error can list them. */
  public Fetcher(Hub hub, Repository repository, List<String> needed, ProgressListener progress) {
    this.hub = hub;
    this.repository = repository;
    this.needed = List.copyOf(needed);
    this.progress = progress;
    this.home = hub.cache().resolve(repository.folderName());
  }

  /**
   * Returns a file's place in the cache. All of a model's files share a folder.
   *
   * @throws ModelFileException if it cannot be had, or is not what was pinned
   */
  public Path fetch(String name) {
    Optional<Path> folder = Optional.empty();
    try {
      String commit = commit();
      folder = Optional.of(home.resolve("snapshots").resolve(commit));
      Path file = folder.get().resolve(name);
      if (Files.exists(file)) {
        check(file, pinned(name), "Delete it, and it is fetched again");
      } else {
        download(remote(commit, name), file, commit + "-" + name);
      }
      return file;
    } catch (IOException e) {
      throw unavailable(e, folder);
    }
  }

  /** A branch is looked up once, so that the model does not change under its user. */
  private String commit() throws IOException {
    if (isCommit(repository.revision())) {
      return repository.revision();
    }
    Path reference = home.resolve("refs").resolve(repository.revision());
    String known = Files.exists(reference) ? Files.readString(reference).strip() : "";
    if (isCommit(known)) {
      return known;
    }
    String commit =
        remote(repository.revision(), needed.get(0))
            .commit()
            .orElseThrow(() -> new IOException(hub.endpoint() + " names no commit for it"));
    Files.createDirectories(home.resolve("refs"));
    Files.writeString(reference, commit);
    return commit;
  }

  private void download(RemoteFile remote, Path file, String key) throws IOException {
    String name = file.getFileName().toString();
    Path locks = Files.createDirectories(hub.cache().resolve(".locks").resolve(home.getFileName()));
    // A file lock keeps other processes out, but not the other threads of this one.
    synchronized (Fetcher.class) {
      try (FileChannel lock = FileChannel.open(locks.resolve(key + ".lock"), CREATE, WRITE)) {
        lock.lock();
        if (Files.exists(file)) {
          return;
        }
        // A warning, as few programs show less, and nobody should be surprised by a connection.
        LOG.warn("Downloading {} into {}, once", remote.address(), hub.cache());
        Optional<String> checksum = pinned(name).isPresent() ? pinned(name) : remote.checksum();
        Path partial = Files.createDirectories(home.resolve("blobs")).resolve(key + ".incomplete");
        remote.complete(partial, "Downloading " + name + " (MB)", progress);
        try {
          check(partial, checksum, "It is deleted; try again, or check HF_ENDPOINT");
        } catch (ModelFileException e) {
          Files.delete(partial);
          throw e;
        }
        Files.createDirectories(file.resolveSibling(""));
        Files.move(partial, file, ATOMIC_MOVE);
      }
    }
  }

  private RemoteFile remote(String revision, String name) throws IOException {
    if (hub.offline()) {
      throw new IOException("HF_HUB_OFFLINE is set");
    }
    return new RemoteFile(new Client(hub), folderAddress(revision) + name);
  }

  private String folderAddress(String revision) {
    return hub.endpoint() + "/" + repository.name() + "/resolve/" + revision + "/";
  }

  private Optional<String> pinned(String name) {
    return Optional.ofNullable(repository.checksums().get(name));
  }

  private static boolean isCommit(String revision) {
    return revision.matches("[0-9a-f]{40}");
  }

  private static void check(Path file, Optional<String> expected, String fix) throws IOException {
    if (expected.isPresent() && !Checksums.matches(file, expected.get())) {
      throw new ModelFileException(
          "The file " + file + " is damaged: its checksum is not " + expected.get() + ". " + fix);
    }
  }

  private ModelFileException unavailable(IOException cause, Optional<Path> folder) {
    return new ModelFileException(
        "The language model "
            + repository.name()
            + " is not in the cache and cannot be fetched ("
            + (cause.getClass() == IOException.class ? cause.getMessage() : cause)
            + "). Try again, or take "
            + String.join(", ", needed)
            + " from "
            + folderAddress(repository.revision())
            + " and put them "
            + folder.map(known -> "in " + known + ", or ").orElse("")
            + "in a folder that the setting neural.model names",
        cause);
  }
}
