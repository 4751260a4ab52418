/// Boards as a picture.
#pragma once

#include "render.hpp"

namespace foregone {
namespace detail {

inline constexpr std::size_t svg_square = 20;
inline constexpr std::size_t svg_margin = 10;

/// The queen is a path and not a glyph, so the picture needs no font.
constexpr void write_svg_definitions(auto& put, std::size_t side) {
    write(put,
          "<defs>\n"
          "<pattern id='squares' width='40' height='40' patternUnits='userSpaceOnUse'>"
          "<rect width='40' height='40' fill='#f0d9b5'/>"
          "<path d='M20 0h20v20H0v20h20z' fill='#b58863'/></pattern>\n"
          "<rect id='board' width='",
          side, "' height='", side,
          "' fill='url(#squares)' stroke='#5b4330'/>\n"
          "<g id='queen' fill='#1b1b1b'>"
          "<path d='M5.2 14.4 2.8 6.6l3.8 4.2.6-6.2L10 10.2l2.8-5.6.6 6.2 3.8-4.2-2.4 7.8z'/>"
          "<rect x='4.6' y='15.2' width='10.8' height='2.2' rx='.8'/>"
          "<circle cx='2.8' cy='6' r='1.3'/><circle cx='7.2' cy='4' r='1.3'/>"
          "<circle cx='12.8' cy='4' r='1.3'/><circle cx='17.2' cy='6' r='1.3'/></g>\n"
          "</defs>\n");
}

}  // namespace detail

/// An SVG document of the boards, left to right in a grid that is as square as can be.
template <detail::board_list Boards, detail::char_sink Put>
constexpr void render_svg(const Boards& boards, Put&& put) {
    using detail::svg_margin, detail::svg_square, detail::write;
    constexpr std::size_t side = detail::board_in<Boards>::size() * svg_square;
    constexpr std::size_t pitch = side + svg_margin;

    std::size_t across = 1;
    while (across * across < boards.size()) ++across;
    const std::size_t width = across * pitch + svg_margin;
    const std::size_t height = (boards.size() + across - 1) / across * pitch + svg_margin;

    write(put,
          "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
          "width='",
          width, "' height='", height, "' viewBox='0 0 ", width, " ", height, "'>\n");
    detail::write_svg_definitions(put, side);
    std::size_t index = 0;
    for (const auto& b : boards) {
        write(put, "<g transform='translate(", svg_margin + index % across * pitch, " ",
              svg_margin + index / across * pitch, ")'><use xlink:href='#board'/>");
        for (std::size_t row = 0; row != b.size(); ++row) {
            write(put, "<use xlink:href='#queen' x='", b.columns[row] * svg_square, "' y='",
                  row * svg_square, "'/>");
        }
        write(put, "</g>\n");
        ++index;
    }
    write(put, "</svg>\n");
}

}  // namespace foregone
