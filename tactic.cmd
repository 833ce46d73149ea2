@echo off
rem Runs Tactic, and builds it first if the sources have changed. It needs a JDK (17 or later) and Maven.
rem TACTIC_JAVA_OPTS adds options for Java, such as -Xmx8g.
setlocal
set "TACTIC_HOME=%~dp0"
set "TACTIC_JAR=%~dp0app\target\tactic.jar"
set "STATE=%~dp0app\target\launcher"

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
  >&2 echo tactic: cannot find Java. Install a JDK, version 17 or later, and put it on the PATH or set JAVA_HOME.
  exit /b 2
)

set "SKIP_PAGE=-Dpage.skip"
if "%~1"=="" set "SKIP_PAGE="
if "%~1"=="web" set "SKIP_PAGE="

call :is_fresh
if not errorlevel 1 goto run
if not exist "%STATE%" mkdir "%STATE%"
if not exist "%STATE%" (
  >&2 echo tactic: cannot build, as this folder is not writable.
  exit /b 2
)

rem Windows lets one process at a time write to a file, so stream 9 is the lock.
:lock
set "RESULT="
8>&2 2>nul (9>"%STATE%\lock" (call :refresh 2>&8))
if not defined RESULT (
  ping -n 2 127.0.0.1 >nul
  goto lock
)
if not "%RESULT%"=="built" exit /b 2

:run
set "COLLECTOR=-XX:+UseParallelGC"
set "OPTIONS=%TACTIC_JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS%"
if not "%OPTIONS:GC=%"=="%OPTIONS%" set "COLLECTOR="
rem Tactic writes UTF-8, so the console reads that while it runs.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "CODE_PAGE=%%p"
chcp 65001 <nul >nul 2>&1
"%JAVA%" %COLLECTOR% %TACTIC_JAVA_OPTS% -jar "%TACTIC_JAR%" %*
set "STATUS=%ERRORLEVEL%"
chcp %CODE_PAGE% <nul >nul 2>&1
exit /b %STATUS%

:is_fresh
if not exist "%TACTIC_JAR%" exit /b 1
if not defined SKIP_PAGE (
  findstr /m /l /c:".wasmPK" "%TACTIC_JAR%" >nul || exit /b 1
)
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:TACTIC_HOME; $built = (Get-Item -LiteralPath $env:TACTIC_JAR).LastWriteTimeUtc; $modules = 'game','prolog','prolog-jvm','agent','plan-compiler','players','analysis','views','files','grading','web','app'; $sources = @(Get-Item pom.xml, examples\*.pl) + @($modules | ForEach-Object { Get-Item ($_ + '\pom.xml'); Get-ChildItem -Recurse ($_ + '\src\main') }); if ($sources | Where-Object { $_.LastWriteTimeUtc -gt $built }) { exit 1 }" <nul >nul 2>&1
exit /b %ERRORLEVEL%

:refresh
set "RESULT=built"
call :is_fresh
if not errorlevel 1 exit /b 0
set "RESULT=failed"
where mvn >nul 2>&1
if errorlevel 1 (
  >&2 echo tactic: Maven is needed to build Tactic. Install it from https://maven.apache.org and put mvn on the PATH.
  exit /b 2
)
>&2 echo Building Tactic. This can take a minute or two...
pushd "%TACTIC_HOME%"
call mvn -B -q -Dquick -DskipTests -Dmaven.test.skip -Drunnable.jar=launcher/new.jar %SKIP_PAGE% -pl app -am package >"%STATE%\build.log" 2>&1 <nul
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" (
  >&2 type "%STATE%\build.log"
  >&2 echo tactic: the build failed. It needs a JDK, version 17 or later.
  exit /b 2
)
move /y "%STATE%\new.jar" "%TACTIC_JAR%" >nul
if errorlevel 1 (
  >&2 echo tactic: cannot replace tactic.jar. Close any Tactic that is running.
  exit /b 2
)
set "RESULT=built"
exit /b 0
