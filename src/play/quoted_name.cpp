#include "play/quoted_name.hpp"

#include <nlohmann/json.hpp>

namespace xge {

std::string nameInScript(const std::string& name) {
  const bool isOneWord = !name.empty() && name.find_first_of(" \t\r\n#\"") == std::string::npos;
  return isOneWord ? name : nlohmann::json(name).dump();
}

std::optional<QuotedName> readQuotedName(std::string_view text) {
  if (!text.starts_with('"')) return std::nullopt;
  std::size_t end = 1;
  while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
  const auto name = nlohmann::json::parse(text.substr(0, end + 1), nullptr, false);
  if (!name.is_string()) return std::nullopt;
  return QuotedName{name.get<std::string>(), end + 1};
}

}  // namespace xge
