#include "platform/window/modules.hpp"

#include <fmt/format.h>

#include <filesystem>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace xge {
namespace {

namespace fs = std::filesystem;

constexpr const char* entryName = "xgeMakeWindow";

#ifdef _WIN32

fs::path ownFile() {
  std::array<wchar_t, 32768> name{};
  GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size()));
  return name.data();
}

void* findEntry(const fs::path& file) {
  const HMODULE module = LoadLibraryW(file.c_str());
  return module == nullptr ? nullptr : reinterpret_cast<void*>(GetProcAddress(module, entryName));
}

std::string whyNot() { return std::system_category().message(static_cast<int>(GetLastError())); }

#else

/// The program or shared library that this code is in.
fs::path ownFile() {
  Dl_info own{};
  dladdr(reinterpret_cast<void*>(&ownFile), &own);
  std::error_code error;
#ifdef __linux__
  // For a program, the name is only the word that it was started with.
  if (own.dli_fname == std::string_view(program_invocation_name)) {
    return fs::canonical("/proc/self/exe", error);
  }
#endif
  return fs::canonical(own.dli_fname, error);
}

void* findEntry(const fs::path& file) {
  // Local, so that the GLFW inside raylib and the one outside it never meet.
  void* const module = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
  return module == nullptr ? nullptr : dlsym(module, entryName);
}

std::string whyNot() { return dlerror(); }

#endif

}  // namespace

MakeNativeWindow& loadWindowModule(std::string_view name) {
  const std::string file = fmt::format("{}{}", name, XGE_MODULE_SUFFIX);
  const fs::path own = ownFile().parent_path();
  const fs::path usual = (own / XGE_MODULES_FROM_PROGRAM).lexically_normal();
  for (const fs::path& folder : {usual, own / XGE_MODULES_FROM_LIBRARY, fs::path(XGE_MODULES_ELSEWHERE)}) {
    std::error_code ignored;
    if (!folder.is_absolute() || !fs::exists(folder / file, ignored)) continue;
    void* const entry = findEntry(folder / file);
    if (entry == nullptr) throw Error(fmt::format("the {} window cannot be loaded: {}", name, whyNot()));
    return *reinterpret_cast<MakeNativeWindow*>(entry);
  }
  throw Error(fmt::format("the {} window cannot be loaded: there is no '{}'", name, (usual / file).string()));
}

}  // namespace xge
