#include "picture/image.hpp"

#include <gmock/gmock.h>
#include <png.h>
#include <stb_image.h>

#include <numeric>

#include "base/files.hpp"
#include "base/scratch_folder.hpp"
#include "picture/pixels.hpp"

// It needs <cstdio> first.
#include <jpeglib.h>

namespace xge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Bytes = std::vector<unsigned char>;

constexpr Color black{0, 0, 0, 255};
constexpr Color red{255, 0, 0, 255};
constexpr Color blue{0, 0, 255, 255};
constexpr int side = 16;

int difference(Color a, Color b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

int largestDifference(const Picture& picture, Color expected) {
  int largest = 0;
  for (const Color pixel : picture.pixels) largest = std::max(largest, difference(pixel, expected));
  return largest;
}

Bytes rowOfPattern(const Bytes& pattern) {
  Bytes row;
  for (int x = 0; x < side; ++x) row.insert(row.end(), pattern.begin(), pattern.end());
  return row;
}

std::string flatPng(int type, int depth, int interlace, const Bytes& pattern) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp writer, png_bytep data, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + count);
  };
  png_set_write_fn(png, &bytes, append, [](png_structp) {});
  png_set_IHDR(png, info, side, side, depth, type, interlace, PNG_COMPRESSION_TYPE_DEFAULT,
               PNG_FILTER_TYPE_DEFAULT);
  if (type == PNG_COLOR_TYPE_PALETTE) {
    const png_color entry{10, 20, 30};
    const png_byte alpha = 40;
    png_set_PLTE(png, info, &entry, 1);
    png_set_tRNS(png, info, &alpha, 1, nullptr);
  }
  Bytes row = rowOfPattern(pattern);
  std::vector<png_bytep> rows(side, row.data());
  png_set_rows(png, info, rows.data());
  png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

std::string flatJpeg(J_COLOR_SPACE space, bool progressive, const Bytes& pixel) {
  jpeg_compress_struct encoder{};
  jpeg_error_mgr errors{};
  encoder.err = jpeg_std_error(&errors);
  jpeg_create_compress(&encoder);
  Bytes buffer(65536);
  unsigned char* start = buffer.data();
  unsigned long size = buffer.size();
  jpeg_mem_dest(&encoder, &start, &size);
  encoder.image_width = encoder.image_height = side;
  encoder.input_components = static_cast<int>(pixel.size());
  encoder.in_color_space = space;
  jpeg_set_defaults(&encoder);
  if (progressive) jpeg_simple_progression(&encoder);
  jpeg_start_compress(&encoder, TRUE);
  Bytes row = rowOfPattern(pixel);
  std::vector<JSAMPROW> rows(side, row.data());
  jpeg_write_scanlines(&encoder, rows.data(), side);
  jpeg_finish_compress(&encoder);
  jpeg_destroy_compress(&encoder);
  return {start, start + size};
}

TEST(Images, EveryKindOfPngIsRead) {
  struct Kind {
    int type, depth;
    Bytes pattern;
    Color expected;
  };
  const Kind kinds[] = {{PNG_COLOR_TYPE_GRAY, 1, {255}, {255, 255, 255, 255}},
                        {PNG_COLOR_TYPE_GRAY, 16, {90, 90}, {90, 90, 90, 255}},
                        {PNG_COLOR_TYPE_GA, 8, {90, 7}, {90, 90, 90, 7}},
                        {PNG_COLOR_TYPE_PALETTE, 4, {0}, {10, 20, 30, 40}},
                        {PNG_COLOR_TYPE_RGB, 8, {1, 2, 3}, {1, 2, 3, 255}},
                        {PNG_COLOR_TYPE_RGBA, 16, {9, 9, 50, 50, 99, 99, 70, 70}, {9, 50, 99, 70}}};
  for (const Kind& kind : kinds) {
    for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
      const std::string bytes = flatPng(kind.type, kind.depth, interlace, kind.pattern);
      EXPECT_EQ(measureImage(bytes), (PixelSize{side, side}));
      EXPECT_EQ(largestDifference(decodeImage(bytes, Flip::asIs), kind.expected), 0) << kind.type;
    }
  }
}

TEST(Images, EveryKindOfJpegIsRead) {
  for (const bool progressive : {false, true}) {
    const auto decoded = [&](J_COLOR_SPACE space, const Bytes& pixel) {
      return decodeImage(flatJpeg(space, progressive, pixel), Flip::asIs);
    };
    EXPECT_LE(largestDifference(decoded(JCS_GRAYSCALE, {90}), {90, 90, 90, 255}), 2);
    EXPECT_LE(largestDifference(decoded(JCS_RGB, {200, 100, 50}), {200, 100, 50, 255}), 2);
    EXPECT_LE(largestDifference(decoded(JCS_CMYK, {255, 128, 0, 200}), {200, 100, 0, 255}), 2);
  }
  EXPECT_EQ(measureImage(flatJpeg(JCS_GRAYSCALE, false, {0})), (PixelSize{side, side}));
}

TEST(Images, DamageIsAnErrorAndPrintsNothing) {
  testing::internal::CaptureStderr();
  for (const std::string& bytes :
       {flatPng(PNG_COLOR_TYPE_RGB, 8, 0, {1, 2, 3}), flatJpeg(JCS_RGB, true, {1, 2, 3})}) {
    for (std::size_t length = 4; length < bytes.size() - 20; ++length) {
      EXPECT_THAT(errorOf([&] { decodeImage(bytes.substr(0, length), Flip::asIs); }), HasSubstr("damaged"));
    }
  }
  EXPECT_THAT(errorOf([] { measureImage("GIF89a"); }), HasSubstr("not a PNG or JPEG"));
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST(Images, ASavedPictureIsReadBackAndFlipped) {
  const ScratchFolder folder;
  constexpr Color faint{1, 2, 3, 4};
  savePng({2, 2, {red, blue, black, faint}}, folder / "a.png");
  const std::string bytes = readFile(folder / "a.png");
  EXPECT_THAT(decodeImage(bytes, Flip::asIs).pixels, ElementsAre(red, blue, black, faint));
  EXPECT_THAT(decodeImage(bytes, Flip::horizontal).pixels, ElementsAre(blue, red, faint, black));
  EXPECT_THAT(decodeImage(bytes, Flip::vertical).pixels, ElementsAre(black, faint, red, blue));
  savePng(Picture{20'000, 1, std::vector(20'000, red)}, folder / "a.png");
  EXPECT_THAT(errorOf([&] { decodeImage(readFile(folder / "a.png"), Flip::asIs); }), HasSubstr("limit"));
}

TEST(Render, ClipsAndBlendsBackToFront) {
  constexpr int far = 2'000'000'000;
  DrawList list{4, 1, {0, 200, 0, 128}};
  list.pictures = {std::make_shared<Picture>(Picture{3, 1, {red, blue, Color{}}})};
  list.quads = {{2, -5, far, far, -1, red},
                {3, 0, 1, 1, -1, {0, 0, 255, 51}},
                {-1, 0, 3, 1, 0},
                {far, far, far, far, -1, red},
                {-far, 0, 3, 1, 0}};
  Picture canvas;
  render(list, canvas);
  EXPECT_THAT(canvas.pixels, ElementsAre(blue, Color{0, 100, 0, 255}, red, Color{204, 0, 51, 255}));
}

struct Film {
  std::vector<Picture> frames;
  std::vector<int> milliseconds;
};

/// Writes the frames as a GIF, and reads that with another library.
Film filmOf(const std::vector<DrawList>& frames, int framesPerSecond) {
  const ScratchFolder folder;
  GifWriter writer(folder / "a.gif", frames.front().width, frames.front().height, framesPerSecond);
  for (const DrawList& frame : frames) writer.add(frame);
  EXPECT_FALSE(std::filesystem::exists(folder / "a.gif"));
  writer.finish();

  const std::string bytes = readFile(folder / "a.gif");
  int* delays = nullptr;
  int width = 0;
  int height = 0;
  int count = 0;
  stbi_uc* const pixels =
      stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                static_cast<int>(bytes.size()), &delays, &width, &height, &count, nullptr, 4);
  Film film{std::vector(static_cast<std::size_t>(count), blankPicture({width, height})),
            {delays, delays + count}};
  const stbi_uc* next = pixels;
  for (Picture& frame : film.frames) {
    for (Color& pixel : frame.pixels) {
      pixel = {next[0], next[1], next[2], next[3]};
      next += 4;
    }
  }
  stbi_image_free(pixels);
  stbi_image_free(delays);
  return film;
}

DrawList ballAt(int x) { return {300, 8, black, {}, {{x, 2, 4, 4, -1, red}}}; }

std::vector<DrawList> rollingBall(int frameCount) {
  std::vector<DrawList> frames(static_cast<std::size_t>(frameCount));
  int x = 0;
  for (DrawList& frame : frames) frame = ballAt(x++);
  return frames;
}

TEST(Render, BlendsEachChannelToTheNearestAtEveryAlphaAndWidth) {
  const auto nearest = [](int under, int over, int weight) {
    return static_cast<std::uint8_t>(std::lround((over * weight + under * (255 - weight)) / 255.0));
  };
  for (int alpha = 0; alpha < 256; ++alpha) {
    const auto byte = [](int number) { return static_cast<std::uint8_t>(number); };
    const Color under{byte(alpha * 7), 255, byte(255 - alpha), 255};
    Picture row{1 + alpha % 19, 1};
    for (int x = 0; x < row.width; ++x) {
      row.pixels.push_back({byte(x * 53), byte(alpha * x), 255,
                            byte(x / 4 == 1   ? 255
                                 : x / 4 == 2 ? 0
                                              : alpha + x)});
    }
    DrawList list{row.width, 3, under, {std::make_shared<const Picture>(row)}};
    list.quads = {{0, 0, row.width, 1, 0},
                  {0, 1, row.width, 1, 0, {}, 0, 0, byte(alpha)},
                  {0, 2, row.width, 1, -1, row.pixels[0]}};
    std::vector<Color> wanted;
    for (int y = 0; y < 3; ++y) {
      for (int x = 0; x < row.width; ++x) {
        const Color over = row.pixels[y == 2 ? 0 : x];
        const int weight = y == 1 ? nearest(0, over.a, alpha) : over.a;
        wanted.push_back({nearest(under.r, over.r, weight), nearest(under.g, over.g, weight),
                          nearest(under.b, over.b, weight), 255});
      }
    }
    Picture canvas;
    render(list, canvas);
    EXPECT_EQ(canvas.pixels, wanted) << alpha;
  }
}

TEST(Gif, RunsInRealTimeAtAnyFrameRate) {
  for (const int rate : {1, 24, 44, 50, 60, 255}) {
    const std::vector<int> delays = filmOf(rollingBall(rate), rate).milliseconds;
    ASSERT_GE(std::ssize(delays), std::min(rate, 20));
    EXPECT_NEAR(std::accumulate(delays.begin(), delays.end(), 0), 1000, 30) << rate;
    EXPECT_GE(*std::min_element(delays.begin(), delays.end()), 20) << rate;
  }
}

TEST(Gif, FlatColoursAreExactUpToTheLastFrame) {
  const Film film = filmOf(rollingBall(6), 60);
  ASSERT_EQ(film.frames.size(), 4U);
  Picture expected;
  for (std::size_t i = 0; i < 4; ++i) {
    render(ballAt(std::min(2 * static_cast<int>(i), 5)), expected);
    EXPECT_TRUE(film.frames[i].pixels == expected.pixels) << i;
  }
}

TEST(Gif, AStillSceneIsOneLongFrame) {
  EXPECT_THAT(filmOf(std::vector(120, ballAt(0)), 60).milliseconds, ElementsAre(2000));
  EXPECT_THAT(filmOf(std::vector(700, ballAt(0)), 1).milliseconds, ElementsAre(600'000, 100'000));
}

TEST(Gif, ManyColoursStayCloseAndTheBackgroundExact) {
  constexpr Color background{33, 66, 99, 255};
  DrawList list{100, 64, background};
  for (int i = 0; i < 64 * 64; ++i) {
    const Color color{static_cast<std::uint8_t>(i % 64 * 4), static_cast<std::uint8_t>(i / 64 * 4), 99, 255};
    list.quads.push_back({i % 64, i / 64, 1, 1, -1, color});
  }
  Picture expected;
  render(list, expected);
  const Picture shown = filmOf({DrawList{100, 64}, list}, 30).frames.at(1);
  for (std::size_t i = 0; i < expected.pixels.size(); ++i) {
    ASSERT_LE(difference(shown.pixels[i], expected.pixels[i]), 20);
  }
  EXPECT_EQ(shown.pixels.back(), background);
}

}  // namespace
}  // namespace xge
