@echo off
rem Runs Tactic. An archive has this script in bin\, and its own Java. In a checkout it needs a JDK (17 or
rem later) and Maven, and builds first. TACTIC_JAVA_OPTS adds options for Java, such as -Xmx8g.
setlocal
if exist "%~dp0launcher\build.cmd" goto checkout
set "TACTIC_HOME=%~dp0..\"
set "JAVA=%TACTIC_HOME%runtime\bin\java"
set PROGRAM=-Xlog:disable "-XX:SharedArchiveFile=%TACTIC_HOME%launcher\classes.jsa" --enable-native-access=dev.tactic -m dev.tactic/dev.tactic.app.Main
goto run

:checkout
set "TACTIC_HOME=%~dp0"
call "%TACTIC_HOME%launcher\build.cmd" %1
if errorlevel 1 exit /b 2
set PROGRAM=-jar "%TACTIC_JAR%"

:run
set "COLLECTOR=-XX:+UseParallelGC -XX:MaxNewSize=128m"
set "OPTIONS=%TACTIC_JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%"
if not "%OPTIONS:GC=%"=="%OPTIONS%" set "COLLECTOR="
set SHORT="@%TACTIC_HOME%launcher\java-options-short"
if "%~1"=="repl" set "SHORT="
rem Tactic writes UTF-8, so the console reads that while it runs.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "CODE_PAGE=%%p"
chcp 65001 <nul >nul 2>&1
"%JAVA%" %COLLECTOR% "@%TACTIC_HOME%launcher\java-options" %SHORT% %TACTIC_JAVA_OPTS% %PROGRAM% %*
set "STATUS=%ERRORLEVEL%"
chcp %CODE_PAGE% <nul >nul 2>&1
exit /b %STATUS%
