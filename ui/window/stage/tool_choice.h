#pragma once

#include "ui/window/stage/plot_tools.h"

#include <QObject>

namespace halfplane {

/// The tool in hand and the class that it gives, shared by the sidebar and the plot.
class ToolChoice : public QObject {
    Q_OBJECT

public:
    const std::vector<Tool>& tools() const { return tools_; }
    int toolIndex() const { return tool_; }
    const Tool& tool() const { return tools_.at(tool_); }
    int label() const { return label_; }

    void setTool(int index) {
        tool_ = index;
        emit changed();
    }
    void setLabel(int label) {
        label_ = label;
        emit changed();
    }

signals:
    void changed();

private:
    std::vector<Tool> tools_ = plotTools();
    int tool_ = 0;
    int label_ = 1;
};

} // namespace halfplane
