<?xml version="1.0" encoding="UTF-8"?>
<!--
  Turns target/tactic.jar into this system's archive, for `mvn package -Pdist`.

  Tactic is linked into the runtime as one module. A class archive for a jar is refused once the
  jar has another path or time stamp, as it has after unpacking. One for a runtime may be moved.
-->
<project name="dist" default="archive">
  <condition property="system" value="windows"><os family="windows"/></condition>
  <condition property="system" value="macos" else="linux"><os family="mac"/></condition>
  <condition property="processor" value="x64" else="${os.arch}">
    <matches string="${os.arch}" pattern="^(amd64|x86_64)$"/>
  </condition>
  <condition property="on.windows"><os family="windows"/></condition>
  <condition property="script" value="tactic.cmd" else="tactic"><os family="windows"/></condition>

  <property name="checkout" location=".."/>
  <property name="work" location="target/dist"/>
  <property name="module" location="${work}/module"/>
  <property name="folder" value="tactic-${version}"/>
  <property name="top" location="${work}/${folder}"/>
  <property name="archive" location="target/${folder}-${system}-${processor}"/>

  <target name="module">
    <delete dir="${work}"/>
    <unzip src="target/tactic.jar" dest="${module}"/>
    <fail message="The archive needs the page, so leave out -Dpage.skip.">
      <condition><not><available file="${module}/dev/tactic/page/engine/classes.wasm"/></not></condition>
    </fail>
    <!-- A Java agent may use whatever it can use in the jar. -->
    <pathconvert property="exports.of.classes" pathsep="${line.separator}">
      <fileset dir="${module}" includes="dev/tactic/**/*.class,org/jspecify/**/*.class"/>
      <regexpmapper from=".*/module/(.*)/[^/]*$" to="exports \1;" handledirsep="true"/>
    </pathconvert>
    <loadresource property="exports">
      <propertyresource name="exports.of.classes"/>
      <filterchain>
        <tokenfilter><replaceregex pattern="/" replace="." flags="g"/></tokenfilter>
        <fixcrlf/>
        <sortfilter/>
        <uniqfilter/>
      </filterchain>
    </loadresource>
    <echo file="${work}/module-info.java">
      open module dev.tactic {
        requires java.desktop;
        requires java.sql;          // Gson refers to it
        requires jdk.accessibility; // screen readers
        requires jdk.charsets;      // programs and zips in old encodings
        requires jdk.compiler;      // agents in Java
        requires jdk.httpserver;
        requires jdk.localedata;    // dates in the names of submissions
        requires jdk.unsupported;   // Gson and JLine
        requires jdk.zipfs;
        uses com.formdev.flatlaf.FlatDefaultsAddon;
        uses dev.tactic.prolog.machine.CodeGenerator;
        provides dev.tactic.prolog.machine.CodeGenerator with dev.tactic.prolog.jvm.JvmCodeGenerator;
        ${exports}
      }
    </echo>
    <exec executable="${java.home}/bin/javac" failonerror="true">
      <arg value="-d"/><arg file="${module}"/>
      <arg file="${work}/module-info.java"/>
    </exec>
  </target>

  <target name="folder" depends="module">
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg value="--module-path"/><arg file="${module}"/>
      <arg line="--add-modules dev.tactic --strip-debug --no-header-files --no-man-pages"/>
      <arg value="--output"/><arg file="${top}/runtime"/>
    </exec>
    <copy file="${checkout}/${script}" todir="${top}/bin"/>
    <chmod file="${top}/bin/${script}" perm="755"/>
    <copy todir="${top}">
      <fileset dir="${checkout}" includes="*.md,docs/**,examples/**,launcher/java-options*"/>
    </copy>
    <copy todir="${top}/legal">
      <fileset dir="${module}" includes="**/LICENSE*,**/NOTICE*"/>
    </copy>
    <exec executable="${top}/runtime/bin/java" dir="${checkout}" failonerror="true">
      <arg line="-m dev.tactic/dev.tactic.app.ClassArchive"/>
      <arg file="${top}/launcher/classes.jsa"/>
    </exec>
  </target>

  <target name="zip" depends="folder" if="on.windows">
    <delete file="${archive}.zip"/>
    <zip destfile="${archive}.zip"><zipfileset dir="${top}" prefix="${folder}"/></zip>
  </target>

  <target name="tar" depends="folder" unless="on.windows">
    <property name="programs" value="bin/*,runtime/bin/*,runtime/lib/jspawnhelper,examples/gradescope/*"/>
    <delete file="${archive}.tar.gz"/>
    <tar destfile="${archive}.tar.gz" compression="gzip" longfile="posix">
      <tarfileset dir="${top}" prefix="${folder}" excludes="${programs}"/>
      <tarfileset dir="${top}" prefix="${folder}" includes="${programs}" filemode="755"/>
    </tar>
  </target>

  <target name="archive" depends="zip,tar"/>
</project>
