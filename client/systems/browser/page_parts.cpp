#include "systems/browser/page_parts.hpp"

#include "war/error.hpp"

namespace war {
namespace {

/// Its pieces are the script's, so that a large file never has to fit in the program's memory.
class Download final : public Draft {
 public:
  Download(Js files, std::string name) : files_(std::move(files)), name_(std::move(name)) {}
  void append(std::string_view bytes) override { pieces_.call<void>("push", js_bytes(bytes)); }
  void commit() override { files_.call<void>("download", name_, pieces_); }

 private:
  Js files_;
  std::string name_;
  Js pieces_ = Js::array();
};

}  // namespace

void PageSpeaker::start(Sound sound, float gain) {
  const auto number = static_cast<std::size_t>(sound);
  if (!loaded_[number]) {
    const std::vector<std::int16_t> samples = synthesise(sound);
    sound_.call<void>("load", number, emscripten::typed_memory_view(samples.size(), samples.data()),
                      sample_rate);
    loaded_[number] = true;
  }
  sound_.call<void>("play", number, gain);
}

bool PageField::show(const FieldPlace& place, std::string& value) {
  shown_ = true;
  if (value != last_synced_text_) field_.call<void>("write", value);
  last_synced_text_ = value = field_.call<std::string>("read");
  const Point size = size_of(place.box);
  return field_.call<bool>("place", place.label, place.box.low.x, place.box.low.y, size.x, size.y,
                           place.in_sight, place.take_keys);
}

void PageField::end_frame() {
  const bool has_gone = !shown_ && last_synced_text_;
  shown_ = false;
  if (!has_gone) return;
  last_synced_text_.reset();
  field_.call<void>("remove");
}

void PageFiles::receive(const std::filesystem::path& name, std::string bytes) {
  // Files from different folders may have one name.
  std::filesystem::path free = name;
  for (int copy = 2; received_.contains(free); ++copy)
    free = name.stem().string() + " (" + std::to_string(copy) + ")" + name.extension().string();
  received_[free] = std::move(bytes);
}

std::vector<std::filesystem::path> PageFiles::received() const {
  std::vector<std::filesystem::path> names;
  names.reserve(received_.size());
  for (const auto& [name, bytes] : received_) names.push_back(name);
  return names;
}

std::string PageFiles::read(const std::filesystem::path& path, std::size_t limit) const {
  if (!received_.contains(path)) throw Error(tr("there is no such file"), Fault::missing);
  os::check_size(received_.at(path).size(), limit);
  return received_.at(path);
}

std::unique_ptr<Draft> PageFiles::draft(const std::filesystem::path& path) {
  return std::make_unique<Download>(files_, path.string());
}

std::optional<std::filesystem::path> PageFiles::choose(const FileRequest& request) {
  if (is_written(request.use)) return request.suggested_name;
  files_.call<void>("pick");
  return std::nullopt;
}

}  // namespace war
