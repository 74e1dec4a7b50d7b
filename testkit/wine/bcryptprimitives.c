// Stands in for a DLL of Windows 10 that Wine 8 lacks, and that Rust's extensions link to.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
  return RtlGenRandom(data, size);
}
