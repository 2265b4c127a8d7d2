<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.textcoherence</groupId>
    <artifactId>coherence-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>coherence-bom</artifactId>
  <packaging>pom</packaging>
  <name>Coherence BOM</name>
  <description>Keeps the modules of Coherence at one version.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.textcoherence</groupId>
        <artifactId>coherence-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.textcoherence</groupId>
        <artifactId>coherence-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.textcoherence</groupId>
        <artifactId>coherence-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.textcoherence</groupId>
        <artifactId>coherence-corenlp</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.textcoherence</groupId>
        <artifactId>coherence-io</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.textcoherence</groupId>
        <artifactId>coherence-neural</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.textcoherence</groupId>
        <artifactId>coherence-opennlp</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.textcoherence</groupId>
        <artifactId>coherence-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.textcoherence</groupId>
        <artifactId>coherence-svm</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.textcoherence</groupId>
        <artifactId>coherence-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <!-- Published without its parent, which would impose our Guava and JUnit on the importer. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.7.3</version>
        <configuration>
          <flattenMode>ossrh</flattenMode>
          <updatePomFile>true</updatePomFile>
          <outputDirectory>${project.build.directory}</outputDirectory>
          <pomElements>
            <dependencies>remove</dependencies>
            <dependencyManagement>interpolate</dependencyManagement>
          </pomElements>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
