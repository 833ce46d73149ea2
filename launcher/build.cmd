@echo off
rem What ..\tactic.cmd needs only in a checkout. Sets JAVA and TACTIC_JAR, and builds the jar if it is out of date.
rem Its argument is the command that is about to run. It exits with 2 if there is no jar to run.
set "TACTIC_JAR=%TACTIC_HOME%app\target\tactic.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
setlocal
set "PROBLEM=cannot find Java. Install a JDK, version 17 or later, and put it on the PATH or set JAVA_HOME."
"%JAVA%" -fullversion >nul 2>&1 || goto fail

set "SKIP=-Dpage.skip"
if "%~1"=="" set "SKIP="
if "%~1"=="web" set "SKIP="

if not exist "%TACTIC_JAR%" goto build
if not defined SKIP findstr /m /l /c:".wasmPK" "%TACTIC_JAR%" >nul || goto build
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:TACTIC_HOME; $built = (Get-Item -LiteralPath $env:TACTIC_JAR).LastWriteTimeUtc; $modules = @('app', 'web') + @((Get-Item modules\*\pom.xml).Directory.FullName); $sources = @(Get-Item pom.xml, examples\*.pl) + @($modules | ForEach-Object { Get-Item ($_ + '\pom.xml'); Get-ChildItem -Recurse ($_ + '\src\main') }); if ($sources | Where-Object { $_.LastWriteTimeUtc -gt $built }) { exit 1 }" <nul >nul 2>&1
if not errorlevel 1 exit /b 0

:build
set "PROBLEM=Maven is needed to build Tactic. Install it from https://maven.apache.org and put mvn on the PATH."
where mvn >nul 2>&1 || goto fail
>&2 echo Building Tactic. This can take a minute or two...
cd /d "%TACTIC_HOME%"
set "PROBLEM=the build failed. It needs a JDK, version 17 or later."
call mvn -B -q -Dquick -DskipTests -Dmaven.test.skip -Drunnable.jar=launcher/new.jar %SKIP% -pl app -am package >&2 <nul
if errorlevel 1 goto fail
set "PROBLEM=cannot replace tactic.jar. Close any Tactic that is running."
move /y app\target\launcher\new.jar "%TACTIC_JAR%" >nul && exit /b 0

:fail
>&2 echo tactic: %PROBLEM%
exit /b 2
