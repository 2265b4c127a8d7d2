<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.textcoherence</groupId>
    <artifactId>coherence-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>coherence-spark</artifactId>
  <name>Coherence Spark</name>
  <description>Scoring as a Spark SQL function.</description>

  <dependencies>
    <dependency>
      <groupId>org.textcoherence</groupId>
      <artifactId>coherence-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.textcoherence</groupId>
      <artifactId>coherence-opennlp</artifactId>
    </dependency>
  </dependencies>
</project>
