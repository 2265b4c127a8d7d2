@echo off
rem Runs the coherence command from the jars in ..\lib. It needs Java 17 or later.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" %JAVA_OPTS% -cp "%~dp0..\lib\*" org.textcoherence.cli.Main %*
exit /b %ERRORLEVEL%
