<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.textcoherence</groupId>
    <artifactId>coherence-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>coherence-corenlp</artifactId>
  <name>Coherence CoreNLP</name>
  <description>An optional parser and coreference resolver on Stanford CoreNLP.</description>

  <licenses>
    <license>
      <name>GPL-3.0-or-later</name>
      <url>https://www.gnu.org/licenses/gpl-3.0.txt</url>
    </license>
  </licenses>

  <properties>
    <excludedGroups>corenlp-models</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.textcoherence</groupId>
      <artifactId>coherence-api</artifactId>
    </dependency>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>${corenlp.version}</version>
    </dependency>
    <dependency>
      <!-- Named here so that it wins over the 1.7 that CoreNLP brings. -->
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.textcoherence</groupId>
      <artifactId>coherence-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <!-- CoreNLP works only on the class path, so there is no descriptor. -->
              <Automatic-Module-Name>org.textcoherence.corenlp</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Fetches the models, 474 MB, and adds the tests that run on them. -->
      <id>corenlp-models</id>
      <properties>
        <excludedGroups/>
        <!-- The contract loads two resolvers at once. -->
        <argLine>-Xmx3g</argLine>
      </properties>
      <dependencies>
        <dependency>
          <groupId>edu.stanford.nlp</groupId>
          <artifactId>stanford-corenlp</artifactId>
          <version>${corenlp.version}</version>
          <classifier>models</classifier>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
