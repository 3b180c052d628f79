@echo off
rem Sets up whatever is missing, then runs voicehost with the same arguments. A double-click will do.
setlocal
set "here=%~dp0"
rem Opened inside a zip file, this is the only file that Windows unpacks.
if not exist "%here%scripts\announce.cmd" goto still_zipped

call :find_python
if defined python goto launch
call "%here%scripts\announce.cmd" python aloud
call winget install --exact --id Python.Python.3.13 --architecture x64 --scope user --silent --accept-source-agreements --accept-package-agreements <nul >"%here%.set-up.log" 2>&1
call :find_python
if defined python goto launch
call "%here%scripts\announce.cmd" no-python aloud
set status=1
goto leave

:launch
%python% "%here%scripts\launcher" play %*
set status=%errorlevel%

:leave
rem After a double-click, the window would close before a screen reader could read it.
if "%~1"=="" if %status% geq 1 if %status% leq 2 pause >&2
exit /b %status%

:still_zipped
>&2 echo Please extract the whole zip file first, then start play.cmd in the new folder.
set status=1
goto leave

:find_python
set "python="
call :try "%here%.venv\Scripts\python.exe"
for %%v in (3.13 3.14 3.12 3.11 3.10) do call :try py -%%v
call :try python
rem One that winget has just installed is not yet on this window's PATH.
call :try "%LOCALAPPDATA%\Programs\Python\Python313\python.exe"
exit /b

:try
if defined python exit /b
call %* "%here%scripts\suitable.py" <nul >nul 2>nul
if "%errorlevel%"=="0" set python=%*
exit /b
