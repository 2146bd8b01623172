CREATE TABLE `readings` (
	`personId` text NOT NULL,
	`id` text NOT NULL,
	PRIMARY KEY(`personId`, `id`)
);
--> statement-breakpoint
ALTER TABLE `drafts` ADD `editedAt` integer;--> statement-breakpoint
ALTER TABLE `seats` ADD `replaced` text;--> statement-breakpoint
ALTER TABLE `seats` ADD `refused` text;