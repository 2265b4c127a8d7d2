package org.textcoherence.spark;

import java.io.File;

/**
 * Finds what {@code --files} or {@code --archives} sent, which need not lie in the working folder.
 */
final class ShippedFiles {
  private ShippedFiles() {}

  /** Returns the path of Spark's copy, if there is one and the name leads nowhere else. */
  static String locate(String name) {
    if (name.isBlank() || new File(name).exists()) {
      return name;
    }
    try {
      // By reflection, as the class belongs to Spark's engine and we compile against its SQL API.
      String copy =
          (String)
              Class.forName("org.apache.spark.SparkFiles")
                  .getMethod("get", String.class)
                  .invoke(null, name);
      return new File(copy).exists() ? copy : name;
    } catch (ReflectiveOperationException noEngineIsRunning) {
      return name;
    }
  }
}
