/// The program that compares what the host's and the target's compilers read in the user's own
/// files. It works on host.ii and target.ii in the current folder:
///
///     compare text HOST-LONG TARGET-LONG LIBRARY FOLDER...    also writes host-sizes.ii and
///     target-sizes.ii compare sizes HOST-LONG TARGET-LONG LIBRARY FOLDER...   reads their
///     assembly, in host.s and target.s
///
/// The numbers are the sizes of `long`. The folders are the project's that it includes with
/// -isystem. It prints the first difference, and then fails.
#pragma once

#include "preprocessed.hpp"
#include "size_probes.hpp"

namespace foregone::detail::host {

class text_comparison {
public:
    explicit text_comparison(const std::vector<std::string>& arguments)
        : host_{"host.ii", std::stoi(arguments.at(2))},
          target_{"target.ii", std::stoi(arguments.at(3))},
          library_{arguments.at(4)},
          system_folders_{arguments.begin() + 5, arguments.end()} {}

    /// Returns the first difference, or nothing.
    std::string compare_text() {
        std::set<std::string> own;
        for (const auto& [path, file] : host_.files)
            if (is_own(path, host_, target_)) own.insert(path);
        for (const auto& [path, file] : target_.files)
            if (is_own(path, target_, host_)) own.insert(path);

        for (const std::string& path : own) {
            const std::vector<token> ours = host_.tokens_of(path);
            const std::vector<token> theirs = target_.tokens_of(path);
            const auto [a, b] = std::ranges::mismatch(ours, theirs, {}, &token::text, &token::text);
            const bool host_ended = a == ours.end();
            const bool target_ended = b == theirs.end();
            if (!host_ended || !target_ended)
                return path + ":" +
                       std::to_string(host_ended     ? b->line
                                      : target_ended ? a->line
                                                     : std::min(a->line, b->line)) +
                       ": the host reads " + (host_ended ? "nothing" : "`" + a->text + "`") +
                       " here, and the target " + (target_ended ? "nothing" : "`" + b->text + "`");
            host_probes_.add_file(path, ours);
            target_probes_.add_file(path, theirs);
        }
        return "";
    }

    void write_probes() const {
        write_file("host-sizes.ii", host_probes_.inserted_into(host_.text));
        write_file("target-sizes.ii", target_probes_.inserted_into(target_.text));
    }

    [[nodiscard]] std::string compare_sizes() const {
        const std::string host_assembly = read_file("host.s");
        const std::string target_assembly = read_file("target.s");
        if (size_probes::sizes_in(target_assembly, 0).empty())
            return "the target's assembly shows no sizes";
        for (std::size_t place = 0; place != host_probes_.places.size(); ++place)
            if (const std::string ours = size_probes::sizes_in(host_assembly, place),
                theirs = size_probes::sizes_in(target_assembly, place);
                ours != theirs)
                return host_probes_.places[place] + " measures " + ours + " on the host, and " +
                       theirs + " on the target";
        return "";
    }

private:
    static bool is_under(const std::string& path, const std::string& folder) {
        return path.starts_with(
            (std::filesystem::path{folder} / "").lexically_normal().generic_string());
    }

    /// A file of the user's is reached only through others, and is not a compiler's, Boost's or
    /// ours.
    [[nodiscard]] bool is_own(const std::string& path, const preprocessed& side,
                              const preprocessed& other) const {
        const source_file& file = side.files.at(path);
        if (is_under(path, library_) || path.find("/boost/") != std::string::npos) return false;
        if (!file.includer.empty() && !is_own(file.includer, side, other)) return false;
        const auto namesake = other.files.find(path);
        if (namesake != other.files.end())
            return !file.is_system || !namesake->second.is_system ||
                   std::ranges::any_of(system_folders_, [&](const std::string& folder) {
                       return is_under(path, folder);
                   });
        // The host may have left out a forced include, and an SDK may stand in for a header of the
        // C library.
        const std::string name = "/" + std::filesystem::path{path}.filename().string();
        return !file.is_system && !file.is_forced &&
               std::ranges::none_of(other.files, [&](const auto& one) {
                   return one.second.is_system && one.first.ends_with(name) &&
                          !side.files.contains(one.first);
               });
    }

    preprocessed host_;
    preprocessed target_;
    std::string library_;
    std::vector<std::string> system_folders_;
    size_probes host_probes_;
    size_probes target_probes_;
};

inline int compare_texts(const std::vector<std::string>& arguments) {
    text_comparison both{arguments};
    std::string difference = both.compare_text();
    if (difference.empty() && arguments[1] == "text") both.write_probes();
    if (difference.empty() && arguments[1] == "sizes") difference = both.compare_sizes();
    std::fputs(difference.c_str(), stdout);
    return difference.empty() ? 0 : 1;
}

}  // namespace foregone::detail::host
