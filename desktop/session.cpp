#include "desktop/session.hpp"

#include "core/scene/loose_files.hpp"

namespace sepia::desktop {

Session::Session(const SceneOptions& options)
    : time(options.time), options_(options) {
  try {
    lessons_ = readCourse();
  } catch (const InputError&) {
    // A user's own files can be shown without the lessons.
    if (options.names.empty()) throw;
  }
  paths_ = options.names.empty() ? std::vector{lessons_.at(0).scenePath} : resolveScene(options.names);
  for (const std::string& path : paths_) Disk().files().read(path);
}

void Session::open(std::vector<std::string> paths) {
  if (player_) time = 0;
  paths_ = std::move(paths);
  player_.reset();
  disk_ = std::make_unique<Disk>();
  // What was set on the command line was meant for the scene that it named.
  player_ = std::make_unique<Player>(disk_->files(), paths_, std::exchange(options_.settings, {}));
  player_->attach(options_.capabilities(), options_.batching);
  update(0);
}

void Session::drop(const std::vector<std::string>& names) { open(withAdded(paths_, resolveScene(names))); }

void Session::step(int way) {
  const ptrdiff_t index = lesson() != nullptr ? lesson() - lessons_.data() + way : -1;
  if (index >= 0 && index < std::ssize(lessons_)) open({lessons_[index].scenePath});
}

void Session::update(double seconds) {
  elapsed_ = playing ? seconds : 0;
  time += elapsed_;
  applyAdjustments();
  Diagnostics now = player_->diagnostics();
  if (now != problems_) report(now);
  problems_ = std::move(now);
}

const Lesson* Session::lesson() const {
  const auto found = std::ranges::find(lessons_, paths_.front(), &Lesson::scenePath);
  return found == lessons_.end() ? nullptr : &*found;
}

std::string Session::title() const {
  return lesson() != nullptr ? lesson()->title : std::string(fileNameOf(paths_.front()));
}

}  // namespace sepia::desktop
