#include <utf8/unchecked.h>

#include <algorithm>
#include <iterator>
#include <memory>
#include <mutex>
#include <new>
#include <xercesc/framework/MemBufInputSource.hpp>
#include <xercesc/sax/SAXParseException.hpp>
#include <xercesc/sax2/Attributes.hpp>
#include <xercesc/sax2/DefaultHandler.hpp>
#include <xercesc/sax2/SAX2XMLReader.hpp>
#include <xercesc/sax2/XMLReaderFactory.hpp>
#include <xercesc/util/OutOfMemoryException.hpp>
#include <xercesc/util/PlatformUtils.hpp>

#include "xml/tree_builder.hpp"

namespace xge {
namespace {

using xercesc::XMLUni;

void appendUtf8(std::basic_string_view<XMLCh> text, std::string& result) {
  if (!std::ranges::all_of(text, [](XMLCh unit) { return unit < 0x80; })) {
    utf8::unchecked::utf16to8(text.begin(), text.end(), std::back_inserter(result));
    return;
  }
  const std::size_t start = result.size();
  result.resize(start + text.size());
  std::ranges::transform(text, result.data() + start, [](XMLCh unit) { return static_cast<char>(unit); });
}

std::string narrow(std::basic_string_view<XMLCh> text) {
  std::string result;
  appendUtf8(text, result);
  return result;
}

class Handler final : public xercesc::DefaultHandler {
public:
  explicit Handler(TreeBuilder& builder) : builder_(builder) {}

  void startElement(const XMLCh* /*uri*/, const XMLCh* /*localName*/, const XMLCh* name,
                    const xercesc::Attributes& attributes) override {
    flushText();
    builder_.open(narrow(name));
    for (XMLSize_t i = 0; i < attributes.getLength(); ++i) {
      builder_.addAttribute(narrow(attributes.getQName(i)), narrow(attributes.getValue(i)));
    }
  }

  void endElement(const XMLCh* /*uri*/, const XMLCh* /*localName*/, const XMLCh* /*name*/) override {
    flushText();
    builder_.close();
  }

  // Long text comes in pieces, which may part the two halves of a character.
  void characters(const XMLCh* text, XMLSize_t length) override { wideText_.append(text, length); }

  void fatalError(const xercesc::SAXParseException& error) override {
    throw Error(narrow(error.getMessage()));
  }

private:
  void flushText() {
    if (wideText_.empty()) return;
    appendUtf8(wideText_, text_);
    builder_.addText(text_);
    wideText_.clear();
    text_.clear();
  }

  TreeBuilder& builder_;
  std::basic_string<XMLCh> wideText_;
  std::string text_;
};

void parse(const std::string& markup, TreeBuilder& builder) {
  Handler handler(builder);
  const std::unique_ptr<xercesc::SAX2XMLReader> reader(xercesc::XMLReaderFactory::createXMLReader());
  // This scanner has no code for DTDs or schemas, so it cannot open one.
  reader->setProperty(XMLUni::fgXercesScannerName, const_cast<XMLCh*>(XMLUni::fgWFXMLScanner));
  reader->setFeature(XMLUni::fgSAX2CoreNameSpaces, false);
  reader->setContentHandler(&handler);
  reader->setErrorHandler(&handler);

  xercesc::MemBufInputSource input(reinterpret_cast<const XMLByte*>(markup.data()), markup.size(), "game");
  input.setEncoding(XMLUni::fgUTF8EncodingString);
  input.setCopyBufToStream(false);
  reader->parse(input);
}

void start() {
  // Never terminated: another thread may still be parsing when the program exits.
  static std::once_flag started;
  std::call_once(started, [] { xercesc::XMLPlatformUtils::Initialize(); });
}

}  // namespace

void parseWithXerces(std::string& markup, TreeBuilder& builder) {
  start();
  try {
    parse(markup, builder);
  } catch (const xercesc::OutOfMemoryException&) {
    throw std::bad_alloc();
  } catch (const xercesc::XMLException& error) {
    throw Error(narrow(error.getMessage()));
  }
}

}  // namespace xge
