from tools.train_tsar.trainer import Trainer
from tools.training.run import main

main(Trainer, "tsar", rounds=1_200_000)
