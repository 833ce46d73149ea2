@echo off
rem Runs Tactic, and builds it first if the sources have changed. It needs a JDK (17 or later) and Maven.
rem TACTIC_JAVA_OPTS adds options for Java, such as -Xmx8g.
setlocal
set "TACTIC_HOME=%~dp0"
set "TACTIC_JAR=%~dp0app\target\tactic.jar"

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
  >&2 echo tactic: cannot find Java. Install a JDK, version 17 or later, and put it on the PATH or set JAVA_HOME.
  exit /b 2
)

call "%TACTIC_HOME%launcher\build.cmd" %1
if errorlevel 1 exit /b 2

set "COLLECTOR=-XX:+UseParallelGC -XX:MaxNewSize=128m"
set "OPTIONS=%TACTIC_JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%"
if not "%OPTIONS:GC=%"=="%OPTIONS%" set "COLLECTOR="
set SHORT="@%TACTIC_HOME%launcher\java-options-short"
if "%~1"=="repl" set "SHORT="
rem Tactic writes UTF-8, so the console reads that while it runs.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "CODE_PAGE=%%p"
chcp 65001 <nul >nul 2>&1
"%JAVA%" %COLLECTOR% "@%TACTIC_HOME%launcher\java-options" %SHORT% %TACTIC_JAVA_OPTS% -jar "%TACTIC_JAR%" %*
set "STATUS=%ERRORLEVEL%"
chcp %CODE_PAGE% <nul >nul 2>&1
exit /b %STATUS%
