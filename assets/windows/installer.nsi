; Installs for one user, with no administrator. package.py gives VERSION, FILES, PICTURES, INSTALLER and KILOBYTES.
; It registers no file type: Java's web archives end in .war too.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\War"

Name "War"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\War"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
BrandingText "War ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "War"
VIAddVersionKey "FileDescription" "War installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The War project's contributors"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${PICTURES}/war.ico"
!define MUI_UNICON "${PICTURES}/war.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}/installer.bmp"
!define MUI_FINISHPAGE_TITLE "War is ready"
!define MUI_DIRECTORYPAGE_TEXT_TOP "War will be installed in this folder, for you alone. Any games and players that you have already are kept."
!define MUI_FINISHPAGE_TEXT "You will find it in your Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\war.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "War will be removed. Your games, players and house rules stay, in $APPDATA\War."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be deleted. This comes first, so that giving up changes nothing.
!macro DELETE_GAME
  ${Do}
    Delete "$INSTDIR\war.exe"
    ${IfNot} ${FileExists} "$INSTDIR\war.exe"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "War is running. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
      Abort "War is still running."
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro DELETE_GAME
  RMDir /r "$INSTDIR\war-site" ; an older page's files have other names
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\War.lnk" "$INSTDIR\war.exe" "" "" "" "" "" "The card game War"

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "War"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\war.exe"
  WriteRegStr HKCU "${ENTRY}" "Publisher" "The War project's contributors"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

; File by file, since someone may have saved a game in this folder.
Section Uninstall
  !insertmacro DELETE_GAME
  Delete "$INSTDIR\war-cli.exe"
  Delete "$INSTDIR\war-server.exe"
  RMDir /r "$INSTDIR\war-site"
  Delete "$INSTDIR\OpenAL32.dll"
  Delete "$INSTDIR\licences.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\War.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
