// The files that people choose: which one is wanted, and what is done with it.
#pragma once

#include "app/files/importer.hpp"

namespace war {

/// How much is worth reading of a file with this name.
[[nodiscard]] std::size_t largest_file_called(const std::filesystem::path& name);

/// Its functions throw Error.
class ImportExport {
 public:
  ImportExport(AppContext& context, SavedGames& saved_games, Importer& importer)
      : context_(context), saved_games_(saved_games), importer_(importer) {}

  /// A file of results is named for `owner`, if there is one.
  void ask_for(FileUse use, const std::optional<Name>& owner = {});
  /// Asks for a file only if the game has none.
  void save();
  /// Asks for a file for the game on the table, or else for `other`.
  void save_as(std::optional<Save> other = {});

  /// To read it: a save, a rules file, a backup, a class list or results, whichever it turns out to be.
  void use_file(FileUse use, const std::filesystem::path& path);
  /// Only results can come together. Each file that cannot be used is reported, and does not stop the rest.
  void open_all(std::span<const std::filesystem::path> paths);

  /// Whether the dialog on top would take the text for a class list.
  [[nodiscard]] bool takes_paste(std::string_view text) const;
  void paste(std::string_view text);

 private:
  [[nodiscard]] FileRequest request_for(FileUse use, const std::optional<Name>& owner) const;
  void open(FileUse use, const std::filesystem::path& path);
  void show_class_list(std::string_view bytes);

  AppContext& context_;
  SavedGames& saved_games_;
  Importer& importer_;
  std::optional<Save> save_awaiting_file_;
};

}  // namespace war
