#pragma once

#include "widgets/scene_model.h"

#include <QListWidget>

namespace yardwright {

/// The live findings, each with its fix as a button. A click elsewhere on a row selects the finding's object.
class FindingsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(SceneModel& model, QWidget* parent = nullptr);

    /// The row's fix button in the viewport; empty if it has none.
    [[nodiscard]] QRect fixButton(int row) const;

    [[nodiscard]] QSize sizeHint() const override { return {270, 200}; }

signals:
    /// The object is selected, and the views should show the place.
    void visited(const yardwright::Finding& finding);
    void fixRequested(const yardwright::Fix& fix);

private:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    void refresh();
    void showSelection();
    void act(int row, bool fix);

    SceneModel& model_;
};

} // namespace yardwright
