// Runs `gamehall COMMAND` on the Python beside this program, with this program's own arguments.
// If that fails, or with STAYS_OPEN, the window stays until it has been read.
// launchers.py defines COMMAND, TITLE and STAYS_OPEN.

#include <wchar.h>
#include <windows.h>

#define LONGEST 32768
#define PYTHON L"\\program\\python.exe"
#define ARGUMENTS L" -X utf8 -c \"from gamehall.cli import main; main()\" " COMMAND

typedef struct {
  const wchar_t *unpack_first, *cannot_start, *has_failed, *press_enter;
} Messages;

static const Messages ENGLISH = {
    L"Gamehall must be unpacked first. Right-click the zip file and choose \"Extract All\".\n"
    L"Then start it in the new folder, and leave it beside the folder \"program\".",
    L"Windows did not let Gamehall start. Show this to whoever looks after this computer:",
    L"Gamehall has stopped because of a problem. The lines above say what it is.\n"
    L"If files are missing, unpack the zip file again. Your data is kept elsewhere.",
    L"Press Enter to close this window.",
};
static const Messages GERMAN = {
    L"Gamehall muss zuerst entpackt werden. Rechtsklick auf die Zip-Datei, „Alle extrahieren“.\n"
    L"Dann im neuen Ordner starten und neben dem Ordner „program“ liegen lassen.",
    L"Windows hat Gamehall nicht starten lassen. Bitte der IT-Betreuung diese Meldung zeigen:",
    L"Gamehall wurde wegen eines Problems beendet. Die Zeilen darüber nennen es.\n"
    L"Falls Dateien fehlen, die Zip-Datei neu entpacken. Die Daten liegen an anderer Stelle.",
    L"Die Eingabetaste schließt dieses Fenster.",
};
static const Messages RUSSIAN = {
    L"Сначала распакуйте Gamehall: щёлкните zip-файл правой кнопкой и выберите «Извлечь все».\n"
    L"Затем запустите его в новой папке и оставьте рядом с папкой «program».",
    L"Windows не дала запустить Gamehall. Покажите это администратору компьютера:",
    L"Gamehall остановился из-за ошибки. Она описана в строках выше.\n"
    L"Если не хватает файлов, распакуйте zip-файл заново. Ваши данные хранятся отдельно.",
    L"Нажмите Enter, чтобы закрыть это окно.",
};
static const Messages KOREAN = {
    L"먼저 Gamehall의 압축을 풀어야 합니다. zip 파일을 오른쪽 클릭하고 \"압축 풀기\"를 고르세요.\n"
    L"그런 다음 새 폴더에서 실행하고, \"program\" 폴더 옆에 그대로 두세요.",
    L"Windows가 Gamehall 실행을 막았습니다. 컴퓨터 관리자에게 이 내용을 보여 주세요:",
    L"문제가 생겨 Gamehall이 멈췄습니다. 원인은 위에 나와 있습니다.\n"
    L"파일이 빠졌다면 zip 파일의 압축을 다시 푸세요. 데이터는 다른 곳에 보관되어 있습니다.",
    L"Enter 키를 누르면 이 창이 닫힙니다.",
};

static const Messages *users_messages(void) {
  switch (PRIMARYLANGID(GetUserDefaultUILanguage())) {
    case LANG_GERMAN: return &GERMAN;
    case LANG_RUSSIAN: return &RUSSIAN;
    case LANG_KOREAN: return &KOREAN;
    default: return &ENGLISH;
  }
}

// Writes a paragraph to the console, or as UTF-8 to wherever the output is redirected.
static void say(const wchar_t *text) {
  static wchar_t line[1024];
  static char bytes[sizeof line * 2];
  HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD written;
  int length = swprintf(line, ARRAYSIZE(line), L"\n%ls\n", text);
  if (!WriteConsoleW(output, line, length, &written, NULL)) {
    int size = WideCharToMultiByte(CP_UTF8, 0, line, length, bytes, sizeof bytes, NULL, NULL);
    WriteFile(output, bytes, size, &written, NULL);
  }
}

static void say_error(DWORD code) {
  wchar_t text[512];
  DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS;
  if (!FormatMessageW(flags, NULL, code, 0, text, ARRAYSIZE(text), NULL)) {
    swprintf(text, ARRAYSIZE(text), L"0x%08lX", code);
  }
  say(text);
}

static void wait_for_enter(void) {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  char typed[64];
  DWORD count;
  FlushConsoleInputBuffer(input);
  say(users_messages()->press_enter);
  ReadFile(input, typed, sizeof typed, &count, NULL);
}

// Variables that were set for the computer's own Python, Django or Node.js would mislead ours.
static void forget_foreign_variables(void) {
  static wchar_t name[LONGEST];
  wchar_t *all = GetEnvironmentStringsW();
  for (const wchar_t *entry = all; *entry; entry += wcslen(entry) + 1) {
    if (!_wcsnicmp(entry, L"PYTHON", 6) || !_wcsnicmp(entry, L"DJANGO_", 7) ||
        !_wcsnicmp(entry, L"NODE_", 5)) {
      lstrcpynW(name, entry, wcscspn(entry, L"=") + 1);
      SetEnvironmentVariableW(name, NULL);
    }
  }
  FreeEnvironmentStringsW(all);
}

// The command line after this program's name, with the space before it.
static const wchar_t *own_arguments(void) {
  const wchar_t *rest = GetCommandLineW();
  for (BOOL quoted = FALSE; *rest && (quoted || (*rest != L' ' && *rest != L'\t')); rest++) {
    if (*rest == L'"') quoted = !quoted;
  }
  return rest;
}

static PROCESS_INFORMATION child;

// Python gets the same event and stops the hall. This program ends once Python has.
static BOOL WINAPI outlast_python(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
    WaitForSingleObject(child.hProcess, INFINITE);
  }
  return TRUE;
}

// Returns the exit code, after saying what went wrong if that is not 0.
static DWORD run_python(void) {
  static wchar_t python[LONGEST], command[3 * LONGEST];
  GetModuleFileNameW(NULL, python, LONGEST - ARRAYSIZE(PYTHON));
  wcscpy(wcsrchr(python, L'\\'), PYTHON);
  // A double-click inside a zip unpacks only the file that was clicked.
  if (GetFileAttributesW(python) == INVALID_FILE_ATTRIBUTES) {
    say(users_messages()->unpack_first);
    return 1;
  }

  swprintf(command, ARRAYSIZE(command), L"\"%ls\"" ARGUMENTS L"%ls", python, own_arguments());
  STARTUPINFOW startup = {.cb = sizeof startup};
  if (!CreateProcessW(python, command, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child)) {
    DWORD error = GetLastError();
    say(users_messages()->cannot_start);
    say_error(error);
    return 1;
  }

  DWORD code = 1;
  SetConsoleCtrlHandler(outlast_python, TRUE);
  WaitForSingleObject(child.hProcess, INFINITE);
  SetConsoleCtrlHandler(outlast_python, FALSE);
  GetExitCodeProcess(child.hProcess, &code);
  if (code == STATUS_CONTROL_C_EXIT) return 0;
  // A Python that crashes, or that lacks a DLL, prints nothing. Its code is then a status.
  if (code > 255) say_error(code);
  if (code) say(users_messages()->has_failed);
  return code;
}

int wmain(void) {
  SetConsoleTitleW(TITLE);
  forget_foreign_variables();

  // In quick-edit mode, a click into the window would freeze the hall at its next line of output.
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD mode = 0;
  BOOL sets_mode = !STAYS_OPEN && GetConsoleMode(input, &mode);
  if (sets_mode) SetConsoleMode(input, (mode | ENABLE_EXTENDED_FLAGS) & ~ENABLE_QUICK_EDIT_MODE);
  DWORD code = run_python();
  if (sets_mode) SetConsoleMode(input, mode);

  if (code || STAYS_OPEN) wait_for_enter();
  return code;
}
