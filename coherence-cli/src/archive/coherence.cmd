@echo off
rem Runs the coherence command from the jars in ..\lib. It needs Java 17 or later.
setlocal
set "JAVA=java"
rem JAVA_HOME may be in quotes. Removing them from an unset variable would break the line.
if not defined JAVA_HOME goto run
set "JAVA=%JAVA_HOME:"=%\bin\java"
:run
"%JAVA%" --enable-native-access=ALL-UNNAMED %JAVA_OPTS% -cp "%~dp0..\lib\*" org.textcoherence.cli.Main %*
exit /b %ERRORLEVEL%
