#include "core/io/export_files.h"

#include "core/io/mesh_sources.h"
#include "core/io/output_file.h"

namespace yardwright {

Result<ExportedFiles> writeExport(const Scene& scene, const std::vector<ExportFile>& files,
                                  const std::vector<std::string>& warnings) {
    ExportedFiles exported;
    std::vector<OutputFile> outputs;
    for (const ExportFile& file : files) {
        exported.files.push_back(file.path);
        outputs.push_back({file.path, file.bytes});
    }
    for (const std::string& warning : warnings) {
        exported.warnings.push_back({warning, files.front().path.string()});
    }
    return protectSources(scene, exported.files).and_then([&] { return writeFiles(outputs); }).map([&] {
        return exported;
    });
}

} // namespace yardwright
