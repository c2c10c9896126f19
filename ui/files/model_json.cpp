#include "ui/files/model_json.h"

#include "core/training/catalog.h"

#include <QJsonArray>

namespace halfplane {
namespace {

using Kind = OptionSpec::Kind;

struct ModelJson {
    Q_DECLARE_TR_FUNCTIONS(ModelJson)
};

struct Converter {
    QJsonValue operator()(bool flag) const { return flag; }
    QJsonValue operator()(double number) const { return number; }
    QJsonValue operator()(const std::string& name) const { return QString::fromStdString(name); }

    template <class Item>
    QJsonValue operator()(const std::vector<Item>& items) const {
        QJsonArray array;
        for (const Item& item : items) {
            array.append((*this)(item));
        }
        return array;
    }
};

double readNumber(const JsonField& field, const OptionSpec& spec) {
    if (spec.kind == Kind::Integer || spec.kind == Kind::IntegerList) {
        return static_cast<double>(field.whole(static_cast<qint64>(spec.min), static_cast<qint64>(spec.max)));
    }
    return field.number(spec.min, spec.max);
}

std::string readChoice(const JsonField& field, const OptionSpec& spec) {
    return std::string(spec.choices[field.choice(spec.choices)]);
}

template <class Read>
auto readEach(const QList<JsonField>& items, const OptionSpec& spec, Read read) {
    std::vector<decltype(read(items.first(), spec))> values;
    values.reserve(items.size());
    for (const JsonField& item : items) {
        values.push_back(read(item, spec));
    }
    return values;
}

OptionValue readOption(const JsonField& field, const OptionSpec& spec) {
    switch (spec.kind) {
    case Kind::Flag:
        return field.flag();
    case Kind::Integer:
    case Kind::Real:
        return readNumber(field, spec);
    case Kind::Choice:
        return readChoice(field, spec);
    case Kind::IntegerList:
    case Kind::RealList:
        return readEach(field.list(spec.minCount, spec.maxCount), spec, readNumber);
    case Kind::ChoiceSet:
        break;
    }
    return readEach(field.list(0, 4 * static_cast<int>(spec.choices.size())), spec, readChoice);
}

} // namespace

QJsonValue toJson(const OptionValue& value) {
    return std::visit(Converter{}, value);
}

QJsonObject toJson(const ModelSetup& model) {
    QJsonObject byKind;
    for (const auto& [kind, options] : model.optionsByKind) {
        QJsonObject object;
        for (const auto& [key, value] : options) {
            object[QString::fromStdString(key)] = toJson(value);
        }
        byKind[QString::fromStdString(kind)] = object;
    }
    return {{"kind", QString::fromStdString(model.kind)},
            {"seed", static_cast<qint64>(model.seed)},
            {"options", byKind}};
}

ModelSetup readModelSetup(const JsonField& field) {
    std::vector<std::string_view> ids;
    for (const LearnerKind* kind : learnerKinds()) {
        ids.push_back(kind->id);
    }
    ModelSetup model;
    model.kind = ids[field["kind"].choice(ids)];
    if (const JsonField seed = field["seed"]; seed.exists()) {
        model.seed = seed.whole(0, maxSeed);
    }
    field["options"].forEachMember([&](const QString& id, const JsonField& options) {
        const LearnerKind* kind = findLearnerKind(id.toStdString());
        if (!kind) {
            options.refuse(ModelJson::tr("“%1” is not a model."));
        }
        OptionValues& values = model.optionsByKind[id.toStdString()];
        options.forEachMember([&](const QString& key, const JsonField& option) {
            const OptionSpec* spec = kind->option(key.toStdString());
            if (!spec) {
                option.refuse(ModelJson::tr("“%1” is not an option."));
            }
            values[key.toStdString()] = readOption(option, *spec);
        });
    });
    return model;
}

} // namespace halfplane
