from tools.train_jaipur.trainer import Trainer
from tools.training.run import main

main(Trainer, "jaipur", rounds=450_000)
