<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactic</groupId>
    <artifactId>tactic-parent</artifactId>
    <version>${revision}</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>tactic-players</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.tactic</groupId>
      <artifactId>tactic-plan-compiler</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tactic</groupId>
      <artifactId>tactic-agent</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tactic</groupId>
      <artifactId>tactic-files</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The built-in programs are the very files that people read. -->
      <resource>
        <directory>../../examples</directory>
        <targetPath>dev/tactic/players</targetPath>
        <includes>
          <include>homework.pl</include>
          <include>lecture.pl</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
