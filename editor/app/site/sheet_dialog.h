#pragma once

#include "core/drawing/sheet/sheet_options.h"
#include "core/scene/scene.h"
#include "editor/app/background_job.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;
class QToolButton;

namespace yardwright {

class PropertyPanel;
class SheetPreview;
struct PreviewedSheet;

/// Asks for the paper, the scale and the title block, beside a preview of each sheet as it will be written.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    /// `usualTitle` stands in the preview while the title block has none.
    SheetDialog(Scene scene, SheetOptions options, const QString& usualTitle, QWidget* parent);

    [[nodiscard]] const SheetOptions& options() const { return options_; }
    [[nodiscard]] const TitleBlock& titleBlock() const { return scene_.titleBlock; }

    /// Whether the preview, or the reason why there is none, is that of what has been entered.
    [[nodiscard]] bool isCurrent() const;

private:
    QWidget* makeForms();
    void listTracks();
    void takeTracks();
    void redraw();
    void display(const PreviewedSheet& sheet);
    void showProblem(const QString& problem);

    Scene scene_;
    SheetOptions options_;
    std::string usualTitle_;
    std::size_t index_ = 0; ///< Of the sheet on show.
    QListWidget* tracks_;
    SheetPreview* preview_;
    QToolButton* back_;
    QToolButton* on_;
    QLabel* status_;
    QPushButton* export_ = nullptr;
    BackgroundJob job_;
};

} // namespace yardwright
