import org.jspecify.annotations.NullMarked;

/** Readers of files, folders, JSONL and CSV. */
@NullMarked
module org.textcoherence.io {
  requires transitive org.textcoherence.core;
  requires cn.hutool.core;
  requires com.fasterxml.jackson.core;
  requires com.github.luben.zstd_jni;
  requires com.google.common;
  requires org.apache.commons.csv;
  requires org.apache.commons.io;
  requires org.apache.tika.core;
  requires org.jsoup;
  requires org.slf4j;

  exports org.textcoherence.io;
}
