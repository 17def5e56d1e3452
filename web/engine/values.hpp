#pragma once

#include <emscripten/val.h>

#include <initializer_list>
#include <string_view>
#include <utility>

#include "xge/diagnostic.hpp"

/// C++ values as the page's. web/src/engine.ts has their types.
namespace xge::web {

using emscripten::val;

struct Field {
  template <typename Value>
  Field(const char* key, const Value& content) : name(key), value(content) {}

  const char* name;
  val value;
};

inline val objectOf(std::initializer_list<Field> fields) {
  val object = val::object();
  for (const Field& field : fields) object.set(field.name, field.value);
  return object;
}

val arrayOf(const auto& items, const auto& convert) {
  val array = val::array();
  for (const auto& item : items) array.call<void>("push", convert(item));
  return array;
}

/// It is good only until the engine is next called.
inline val viewOf(std::string_view bytes) {
  return val(
      emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

inline val problemsOf(std::span<const Diagnostic> problems) {
  return arrayOf(problems, [](const Diagnostic& each) {
    return objectOf({{"severity", std::string(each.severity == Severity::error ? "error" : "warning")},
                     {"file", each.file},
                     {"line", each.line},
                     {"column", each.column},
                     {"message", each.message},
                     {"text", toText(each)}});
  });
}

/// What has just been thrown, for a `catch (...)`.
inline std::vector<Diagnostic> caughtProblems() {
  try {
    throw;
  } catch (const Error& error) {
    return error.diagnostics().empty() ? std::vector<Diagnostic>{{.message = error.what()}}
                                       : error.diagnostics();
  } catch (const std::bad_alloc&) {
    return {{.message = "the game needs more than the 2 GiB of memory that a page can have"}};
  }
}

}  // namespace xge::web
