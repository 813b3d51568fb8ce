// A file that the app wants someone to choose.
#pragma once

#include <filesystem>
#include <string>

#include "war/text/language.hpp"

namespace war {

enum class FileUse {
  open,
  save,
  export_practice,
  export_everything,
  bring_back,
  class_list,
  report,
  export_answers,
  export_results,
  merge_results
};

inline constexpr const char* results_extension = ".warresults";

struct FileRequest {
  FileUse use{};
  std::string title;
  std::string extension;
  std::string suggested_name;  // empty if the file is to be read
  Language language{};         // that the title is in
};

[[nodiscard]] constexpr bool is_written(FileUse use) {
  return use != FileUse::open && use != FileUse::bring_back && use != FileUse::class_list &&
         use != FileUse::merge_results;
}

}  // namespace war
