// The expert's network in floating point, as it is while it learns.
#pragma once

#include <Eigen/Core>
#include <ostream>

#include "war/computer/network.hpp"

namespace war {

/// An outlook to each column.
using Batch = Eigen::MatrixXf;

class Learner {
 public:
  explicit Learner(RandomStream& random)
      : layers_{Layer{first_layer_size, outlook_size, random},
                Layer{second_layer_size, first_layer_size, random}, Layer{1, second_layer_size, random}} {}

  [[nodiscard]] Eigen::ArrayXf chances(const Batch& outlooks) const {
    return logistic(forward(outlooks).back());
  }

  /// One step of Adam on the cross-entropy.
  void learn(const Batch& outlooks, const Eigen::ArrayXf& targets, float rate) {
    const std::array<Batch, 3> sums = forward(outlooks);
    Batch error = (logistic(sums[2]) - targets).matrix().transpose() / static_cast<float>(targets.size());
    for (int index = 2; index >= 0; --index) {
      Layer& layer = layers_.at(index);
      const Batch& inputs = index > 0 ? sums.at(index - 1) : outlooks;
      Batch slope(layer.weights.rows(), layer.weights.cols());
      slope << error.rowwise().sum(), error * inputs.transpose();
      if (index > 0)
        error = (layer.weights.rightCols(inputs.rows()).transpose() * error)
                    .cwiseProduct(inputs.cwiseSign())
                    .eval();
      layer.mean = 0.9F * layer.mean + 0.1F * slope;
      layer.square = 0.999F * layer.square + 0.001F * slope.cwiseAbs2();
      layer.weights.array() -= rate * layer.mean.array() / (layer.square.array().sqrt() + 1e-6F);
    }
  }

  /// As engine/computer/network.cpp includes them, a unit to a line.
  void write(std::ostream& out) const {
    for (const Layer& layer : layers_) {
      for (const auto unit : layer.weights.rowwise()) {
        for (const float weight : unit) out << std::lround(weight * weight_unit) << ',';
        out << '\n';
      }
    }
  }

 private:
  struct Layer {
    Layer(int units, int inputs, RandomStream& random)
        : weights(units, inputs + 1), mean(Batch::Zero(units, inputs + 1)), square(mean) {
      for (float& weight : weights.reshaped())
        weight =
            (static_cast<float>(random.below(2001)) / 1000 - 1) * std::sqrt(3 / static_cast<float>(inputs));
    }

    Batch weights;  // with the biases first
    Batch mean;
    Batch square;
  };

  static Eigen::ArrayXf logistic(const Batch& row) {
    return (1 + (-row.row(0).transpose().array()).exp()).inverse();
  }

  [[nodiscard]] std::array<Batch, 3> forward(const Batch& outlooks) const {
    std::array<Batch, 3> sums;
    for (int index = 0; index < 3; ++index) {
      const Batch& weights = layers_.at(index).weights;
      const Batch& inputs = index > 0 ? sums.at(index - 1) : outlooks;
      sums.at(index).noalias() = weights.rightCols(inputs.rows()) * inputs;
      sums.at(index).colwise() += weights.col(0);
      if (index < 2) sums.at(index) = sums.at(index).cwiseMax(0);
    }
    return sums;
  }

  std::array<Layer, 3> layers_;
};

}  // namespace war
