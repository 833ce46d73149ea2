@echo off
rem Part of the launcher, ..\tactic.cmd. Builds the jar if the sources have changed.
rem Its argument is the command that is about to run. It exits with 2 if there is no jar to run.
setlocal
set "STATE=%TACTIC_HOME%app\target\launcher"

set "SKIP_PAGE=-Dpage.skip"
if "%~1"=="" set "SKIP_PAGE="
if "%~1"=="web" set "SKIP_PAGE="

call :is_fresh
if not errorlevel 1 exit /b 0
if not exist "%STATE%" mkdir "%STATE%" 2>nul

rem A lock that cannot be made looks just like one that is held, so first write a file of our own.
set "PROBE=%STATE%\probe-%RANDOM%%RANDOM%"
2>nul (>"%PROBE%" echo probe)
if not exist "%PROBE%" (
  >&2 echo tactic: cannot build, as "%STATE%" is not writable.
  exit /b 2
)
del "%PROBE%"
set "TRIES=0"

rem Windows lets one process at a time write to a file, so stream 9 is the lock.
:lock
set "RESULT="
8>&2 2>nul (9>"%STATE%\lock" (call :refresh 2>&8))
if "%RESULT%"=="built" exit /b 0
if defined RESULT exit /b 2
if "%TRIES%"=="0" >&2 echo Waiting for another tactic to finish building...
set /a TRIES+=1
if %TRIES% gtr 900 (
  >&2 echo tactic: gave up waiting for "%STATE%\lock".
  exit /b 2
)
ping -n 2 127.0.0.1 >nul
goto lock

:is_fresh
if not exist "%TACTIC_JAR%" exit /b 1
if not defined SKIP_PAGE (
  findstr /m /l /c:".wasmPK" "%TACTIC_JAR%" >nul || exit /b 1
)
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:TACTIC_HOME; $built = (Get-Item -LiteralPath $env:TACTIC_JAR).LastWriteTimeUtc; $modules = @((Get-Item *\pom.xml).Directory.Name -ne 'benchmarks') + @((Get-Item modules\*\pom.xml).Directory.FullName); $sources = @(Get-Item pom.xml, examples\*.pl) + @($modules | ForEach-Object { Get-Item ($_ + '\pom.xml'); Get-ChildItem -Recurse ($_ + '\src\main') }); if ($sources | Where-Object { $_.LastWriteTimeUtc -gt $built }) { exit 1 }" <nul >nul 2>&1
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
