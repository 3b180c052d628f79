@echo off
rem announce.cmd NAME [aloud] [LANGUAGE]: prints a line of launcher.ftl, and can speak it.
setlocal
set "code=%~3"
if not defined code set code=en
for /f "usebackq tokens=1,2,*" %%a in ("%~dp0..\grammars\%code%\launcher.ftl") do if "%%a"=="launcher-%~1" set "VOICEHOST_LINE=%%c"
>&2 echo %VOICEHOST_LINE%
if not "%~2"=="aloud" exit /b 0
call powershell -NoProfile -NonInteractive -Command "(New-Object -ComObject SAPI.SpVoice).Speak($env:VOICEHOST_LINE)" <nul >nul 2>nul
exit /b 0
