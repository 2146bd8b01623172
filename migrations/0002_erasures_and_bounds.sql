CREATE TABLE `erasures` (
	`personId` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
ALTER TABLE `games` ADD `unattendedSteps` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `games` ADD `unattendedBytes` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `games` ADD `scrubbing` text;--> statement-breakpoint
CREATE INDEX `games_being_scrubbed` ON `games` (`scrubbing`) WHERE scrubbing IS NOT NULL;--> statement-breakpoint
CREATE INDEX `steps_by_turn` ON `steps` (`gameId`,`turn`,`number`);