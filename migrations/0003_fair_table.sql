CREATE TABLE `requests` (
	`personId` text NOT NULL,
	`subject` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `requests_by_person` ON `requests` (`personId`);--> statement-breakpoint
CREATE INDEX `requests_by_subject` ON `requests` (`subject`);--> statement-breakpoint
CREATE INDEX `requests_by_time` ON `requests` (`at`);--> statement-breakpoint
ALTER TABLE `games` ADD `heldDeadline` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `invitations` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `games` ADD `resignationStep` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `games` ADD `formerPlayers` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `games` ADD `barred` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `players` ADD `newName` text;--> statement-breakpoint
ALTER TABLE `players` ADD `starterId` text;--> statement-breakpoint
ALTER TABLE `players` ADD `seatedAtStep` integer;--> statement-breakpoint
ALTER TABLE `players` ADD `timeSpent` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `players` ADD `holiday` text;--> statement-breakpoint
UPDATE `players` SET `starterId` = coalesce(`namesake`, `personId`)
WHERE `gameId` IN (SELECT `gameId` FROM `seats`);--> statement-breakpoint
UPDATE `games` SET `rated` = false
WHERE `status` != 'lobby' AND `id` IN (SELECT `gameId` FROM `players` WHERE `personId` IS NULL);--> statement-breakpoint
UPDATE `games` SET `formerPlayers` = (
	SELECT json_group_array(json_object('player', `number`, 'personId', `namesake`, 'name', `name`)) FROM `players`
	WHERE `gameId` = `games`.`id` AND `namesake` IS NOT NULL AND `namesake` IS NOT `personId`
);--> statement-breakpoint
UPDATE `games` SET `resignationStep` = CASE
	WHEN `id` IN (SELECT `gameId` FROM `players` WHERE `resigned`) THEN `step`
	ELSE (SELECT coalesce(max(`number`), 0) FROM `steps` WHERE `gameId` = `games`.`id` AND `kind` = 'resignation' AND NOT `undone`)
END;--> statement-breakpoint
UPDATE `players` SET `resigned` = true
WHERE (`personId` IS NULL AND `namesake` IS NOT NULL) OR `number` IN (
	SELECT `seats`.`player` FROM `seats` JOIN `steps` ON `steps`.`gameId` = `seats`.`gameId` AND `resigner` = `seats`.`name`
	WHERE `seats`.`gameId` = `players`.`gameId` AND NOT `undone`
);--> statement-breakpoint
INSERT INTO `timers` (`gameId`, `kind`, `dueAt`)
SELECT `id`, 'idle', max(`createdAt`, coalesce(`calledAt`, 0), coalesce(`pause` ->> 'since', 0)) + 53 * 86400000
FROM `games` WHERE `status` IN ('running', 'paused');--> statement-breakpoint
INSERT INTO `timers` (`gameId`, `kind`, `dueAt`)
SELECT `id`, 'overdue', `calledAt` + 14 * 86400000
FROM `games` WHERE `status` = 'running' AND `calledAt` IS NOT NULL AND `schedule` ->> 'kind' = 'none';
