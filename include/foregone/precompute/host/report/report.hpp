/// The page that `REPORT` names, and its pictures. It escapes all the text that it is given.
#pragma once

#include <utility>
#include <vector>

#include "../system/files.hpp"
#include "escapes.hpp"

namespace foregone::detail::host {

using table_row = std::vector<std::string>;

class report {
public:
    explicit report(std::string file) : file_{std::move(file)} {}

    void heading(std::size_t level, std::string_view title) {
        text_ += "\n" + std::string(level, '#') + " " + in_markdown(title) + "\n";
    }

    /// It must begin with words of ours.
    void paragraph(std::string_view words) { text_ += "\n" + in_markdown(words) + "\n"; }

    /// The first row is the head. With no other, there is no table.
    void table(const std::vector<table_row>& rows) {
        if (rows.size() < 2) return;
        text_ += '\n';
        for (const table_row& cells : rows) {
            for (const std::string& cell : cells) text_ += "| " + in_markdown(cell) + " ";
            text_ += "|\n";
            if (&cells != rows.data()) continue;
            for (std::size_t i = 0; i != cells.size(); ++i) text_ += "| --- ";
            text_ += "|\n";
        }
    }

    /// The caller has escaped the user's text in it.
    void mermaid(const std::string& diagram) { text_ += "\n```mermaid\n" + diagram + "```\n"; }

    void timeline(const std::string& svg) {
        const std::string path = picture_file(++pictures_);
        write_file(path, svg);
        text_ += "\n![Timeline](" + in_link(path.substr(path.rfind('/') + 1)) + ")\n";
    }

    /// Removes the pictures of an earlier run that had more.
    void write() const {
        for (int stale = pictures_ + 1; std::remove(picture_file(stale).c_str()) == 0;) ++stale;
        write_file(file_, text_);
    }

private:
    [[nodiscard]] std::string picture_file(int number) const {
        const std::size_t dot = file_.find_last_of("./");
        return file_.substr(0, dot != std::string::npos && file_[dot] == '.' ? dot : file_.size()) +
               "-timeline-" + std::to_string(number) + ".svg";
    }

    std::string file_;
    std::string text_ = "<!-- Written by foregone_precompute. Do not edit. -->\n";
    int pictures_ = 0;
};

}  // namespace foregone::detail::host
