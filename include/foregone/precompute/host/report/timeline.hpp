/// Draws the intervals of a `no_overlap` as SVG.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "../output/texts.hpp"
#include "escapes.hpp"

namespace foregone::detail::host {

struct timed_task {
    std::string name;
    std::size_t lane;
    double start;
    double length;
    double period;  ///< Or 0.
};

class timeline {
public:
    timeline(const std::vector<std::string>& lanes, const std::vector<timed_task>& tasks)
        : lanes_{lanes}, tasks_{tasks} {
        for (const std::string& lane : lanes)
            left_ = std::max(left_, std::min(width_of(lane), width / 3) + 2 * margin);
        choose_window();
    }

    [[nodiscard]] std::string svg(std::string_view title) {
        text(margin, margin + font, "font-weight=\"bold\"", title);
        draw_axis();
        for (std::size_t lane = 0; lane != lanes_.size(); ++lane)
            text(left_ - margin, top_of(lane) + baseline, "text-anchor=\"end\"", lanes_[lane]);
        for (std::size_t i = 0; i != tasks_.size(); ++i) draw_task(i);
        const std::string size = attribute("width", width) + attribute("height", draw_legend());
        return "<svg xmlns=\"http://www.w3.org/2000/svg\"" + size + attribute("font-size", font) +
               " font-family=\"sans-serif\">\n<rect" + size + " fill=\"white\"/>\n" + body_ +
               "</svg>\n";
    }

private:
    // In pixels.
    static constexpr double width = 880, margin = 10, font = 12, letter_width = 7;
    static constexpr double lane_height = 34, bar_height = 26, baseline = 17, legend_line = 20;

    /// More would be too thin to see.
    static constexpr double most_repeats = 200;
    static constexpr double most_ticks = 10;

    static double width_of(std::string_view words) {
        return letter_width * static_cast<double>(printable(words).size());
    }

    static std::string attribute(const char* name, double value) {
        return " " + (name + ("=\"" + text_of_value(std::round(value * 10) / 10))) + "\"";
    }

    /// Steps of the golden angle keep neighbours apart.
    static std::string colour_of(std::size_t task) {
        return " fill=\"hsl(" + std::to_string((205 + task * 137) % 360) + ",65%,78%)\"";
    }

    /// Periodic tasks show their hyperperiod, or as much of it as can be seen.
    void choose_window() {
        from_ = to_ = tasks_[0].start;
        double cycle = 0;
        double shortest = HUGE_VAL;
        for (const timed_task& task : tasks_) {
            from_ = std::min(from_, task.start);
            to_ = std::max(to_, task.start + task.length);
            if (task.period <= 0) continue;
            shortest = std::min(shortest, task.period);
            if (cycle < 0x1p53)
                cycle = cycle == 0 || task.period >= 0x1p53
                            ? task.period
                            : cycle /
                                  static_cast<double>(
                                      std::gcd(std::llround(cycle), std::llround(task.period))) *
                                  task.period;
        }
        if (cycle != 0) from_ = 0, to_ = std::min(cycle, most_repeats * shortest);
        if (from_ > 0 && from_ < to_ - from_) from_ = 0;
        to_ = std::max(to_, from_ + 1);
    }

    [[nodiscard]] double x_of(double time) const {
        return left_ + (std::clamp(time, from_, to_) - from_) / (to_ - from_) *
                           (width - left_ - 4 * margin);
    }

    static double top_of(std::size_t lane) { return lane_height * static_cast<double>(lane + 1); }

    void text(double x, double y, const std::string& style, std::string_view words) {
        body_ += "<text" + attribute("x", x) + attribute("y", y) + " " + style + ">" +
                 in_xml(words) + "</text>\n";
    }

    void box(double x, double y, double across, double down, const std::string& rest) {
        body_ += "<rect" + attribute("x", x) + attribute("y", y) + attribute("width", across) +
                 attribute("height", down) + rest + "\n";
    }

    /// A tick at each multiple of 1, 2 or 5 times a power of ten.
    void draw_axis() {
        double step = 1;
        for (int k = 0; (to_ - from_) / step > most_ticks; ++k) step *= k % 3 == 1 ? 2.5 : 2;
        const double bottom = top_of(lanes_.size());
        for (int k = 0; k <= most_ticks; ++k) {
            const double time = (std::ceil(from_ / step) + k) * step;
            if (time > to_) break;
            box(x_of(time), top_of(0) - 4, 1, bottom - top_of(0) + 4, " fill=\"#ddd\"/>");
            text(x_of(time), bottom + font + 2, R"(text-anchor="middle" fill="#555")",
                 text_of_value(time));
        }
    }

    void draw_task(std::size_t index) {
        const timed_task& task = tasks_[index];
        const std::string hint = task.name + ": from " + text_of_value(task.start) + ", for " +
                                 text_of_value(task.length) +
                                 (task.period > 0 ? ", every " + text_of_value(task.period) : "");
        const double first =
            task.period > 0 ? std::fmod(task.start, task.period) - task.period : task.start;
        for (int repeat = 0; repeat <= (task.period > 0 ? most_repeats + 2 : 0); ++repeat) {
            const double start = first + repeat * task.period;
            const double x = x_of(start);
            const double across = x_of(start + task.length) - x;
            if (across <= 0) continue;
            box(x, top_of(task.lane), std::max(across, 1.0), bar_height,
                colour_of(index) + R"( stroke="#444" stroke-width="0.5"><title>)" + in_xml(hint) +
                    "</title></rect>");
            if (width_of(task.name) <= across)
                text(x + across / 2, top_of(task.lane) + baseline, "text-anchor=\"middle\"",
                     task.name);
        }
    }

    /// Returns the height of the picture.
    double draw_legend() {
        double x = left_;
        double y = top_of(lanes_.size()) + lane_height;
        for (std::size_t i = 0; i != tasks_.size(); ++i) {
            const double across = width_of(tasks_[i].name) + font + 2 * margin;
            if (x != left_ && x + across > width) x = left_, y += legend_line;
            box(x, y, font, font, colour_of(i) + R"( stroke="#444" stroke-width="0.5"/>)");
            text(x + font + 4, y + font - 2, "fill=\"#222\"", tasks_[i].name);
            x += across;
        }
        return y + font + margin;
    }

    const std::vector<std::string>& lanes_;
    const std::vector<timed_task>& tasks_;
    double left_ = margin;
    double from_ = 0;
    double to_ = 0;
    std::string body_;
};

}  // namespace foregone::detail::host
