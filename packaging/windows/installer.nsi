; Installs for the current user, with no administrator. packaging/windows/package defines VERSION,
; FILES and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

Name Sealbound
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Sealbound"
BrandingText "Sealbound ${VERSION}"

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define GAME "$INSTDIR\sealbound.exe"
!define LAUNCHER "$INSTDIR\sealbound-window.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\Sealbound.lnk"
!define RECORD_CLASS Sealbound.Record
!define CLASSES "Software\Classes"
!define EXTENSION_KEY "${CLASSES}\.record"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sealbound"

!define MUI_ICON sealbound.ico
!define MUI_UNICON sealbound.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP welcome.bmp
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${LAUNCHER}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ProfileStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows's own language picks one. The first is for all the others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
LangString Welcome ${LANG_ENGLISH} "Sealbound will be installed for you alone and added to the Start menu. It will open invite links and match records."
LangString Welcome ${LANG_SIMPCHINESE} "Sealbound 将只为当前用户安装，并添加到“开始”菜单。邀请链接和对局记录将由它打开。"
LangString RecordType ${LANG_ENGLISH} "Sealbound match record"
LangString RecordType ${LANG_SIMPCHINESE} "Sealbound 对局记录"
LangString ProfileStays ${LANG_ENGLISH} "Sealbound will be removed. Your decks, matches and settings will stay."
LangString ProfileStays ${LANG_SIMPCHINESE} "即将卸载 Sealbound。你的牌组、对局和设置都会保留。"
LangString CloseGame ${LANG_ENGLISH} "Sealbound is running. Close it, then retry."
LangString CloseGame ${LANG_SIMPCHINESE} "Sealbound 正在运行。请先关闭游戏，然后重试。"

; This field takes four numbers, and no suffix such as "-beta".
!searchparse "${VERSION}-" "" VERSION_NUMBERS "-"
VIProductVersion "${VERSION_NUMBERS}.0"
VIAddVersionKey ProductName Sealbound
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Sealbound Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Sealbound contributors"

; Windows does not delete a running program. Stopping here leaves the installation whole.
!macro DeleteGameOrStop
  ${Do}
    Delete "${GAME}"
    ${IfNot} ${FileExists} "${GAME}"
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseGame)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; A quote in a link ends the argument. After "--", what follows it still cannot be a flag.
!macro RegisterClass CLASS TITLE
  WriteRegStr HKCU "${CLASSES}\${CLASS}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\${CLASS}\DefaultIcon" "" "${LAUNCHER},0"
  WriteRegStr HKCU "${CLASSES}\${CLASS}\shell\open\command" "" '"${LAUNCHER}" open -- "%1"'
!macroend

Section
  !insertmacro DeleteGameOrStop
  SetOutPath "$INSTDIR"
  File /r "${FILES}\*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "${SHORTCUT}" "${LAUNCHER}"

  !insertmacro RegisterClass sealbound "URL:Sealbound"
  WriteRegStr HKCU "${CLASSES}\sealbound" "URL Protocol" ""

  ; If another program has this extension, it keeps it, and the game appears under "Open with".
  !insertmacro RegisterClass ${RECORD_CLASS} "$(RecordType)"
  WriteRegStr HKCU "${EXTENSION_KEY}\OpenWithProgids" ${RECORD_CLASS} ""
  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ReadRegStr $1 HKLM "${EXTENSION_KEY}" ""
  ${If} "$0$1" == ""
    WriteRegStr HKCU "${EXTENSION_KEY}" "" ${RECORD_CLASS}
  ${EndIf}
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Sealbound
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${LAUNCHER},0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Sealbound contributors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro DeleteGameOrStop
  Delete "${SHORTCUT}"
  Delete "${LAUNCHER}"
  Delete "${UNINSTALLER}"
  Delete "$INSTDIR\licences\MIT.txt"
  Delete "$INSTDIR\licences\Apache-2.0.txt"
  Delete "$INSTDIR\licences\credits.txt"
  Delete "$INSTDIR\licences\libraries.txt"
  RMDir "$INSTDIR\licences"
  RMDir "$INSTDIR"

  DeleteRegKey HKCU "${CLASSES}\sealbound"
  DeleteRegKey HKCU "${CLASSES}\${RECORD_CLASS}"
  DeleteRegValue HKCU "${EXTENSION_KEY}\OpenWithProgids" ${RECORD_CLASS}
  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ${If} $0 == ${RECORD_CLASS}
    DeleteRegValue HKCU "${EXTENSION_KEY}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
  ${NotifyShell_AssocChanged}

  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
