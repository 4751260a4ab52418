/// Values and their names as strings.
#pragma once

#include <string>

#include "../../../support/value_text.hpp"

namespace foregone::detail::host {

struct string_sink {
    std::string text;

    void operator()(char letter) { text += letter; }
};

std::string text_of_value(const auto& value) {
    string_sink put;
    write_value(put, value);
    return put.text;
}

/// Of an element, as a model's `for_each_value` names it: its label, or else its index.
std::string label_of(const auto& name) {
    string_sink put;
    name.write_label(put);
    return put.text;
}

std::string full_name_of(const auto& name) {
    string_sink put;
    name.write(put);
    return put.text;
}

}  // namespace foregone::detail::host
