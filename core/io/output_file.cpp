#include "core/io/output_file.h"

#include "core/io/staged_file.h"

namespace yardwright {

Result<void> writeFile(const std::filesystem::path& path, std::string_view bytes) {
    return writeFiles({{path, bytes}});
}

Result<void> writeFiles(const std::vector<OutputFile>& files) {
    std::vector<StagedFile> staged(files.size());
    std::size_t current = 0;
    try {
        for (current = 0; current < files.size(); ++current) {
            staged[current].open(files[current].path);
            staged[current].append(files[current].bytes);
            staged[current].close();
        }
        for (current = 0; current < files.size(); ++current) {
            staged[current].commit();
        }
    } catch (const std::system_error& error) {
        return tl::unexpected(unwritable(error, files[current].path));
    }
    return {};
}

} // namespace yardwright
